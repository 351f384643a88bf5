package dev.loopsmith.runtime.rewind.libraries;

import java.util.stream.Stream;

/** SLF4J and Log4j, whose loggers are resources as the JDK's are. */
final class LoggingFacades extends Library {
  LoggingFacades() {
    super("org.");
    types(TypeRule.RESOURCE, "slf4j.Logger apache.logging.log4j.Logger");
  }

  @Override
  boolean owns(String type) {
    return Stream.of("org.slf4j.", "ch.qos.logback.", "org.apache.logging.")
        .anyMatch(type::startsWith);
  }
}
