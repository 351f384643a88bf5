package dev.loopsmith.integration;

import org.junit.jupiter.api.Test;

/** The tests of Maven, Gradle and jlink run a game on the relocated classes. */
class RelocatedAsmIT {
  @Test
  void theRuntimesJarHoldsAsmUnderItsOwnNameWithTheNotice() throws Exception {
    RelocatedAsm.assertIsIn(Jars.jarOf("loop-runtime"));
  }
}
