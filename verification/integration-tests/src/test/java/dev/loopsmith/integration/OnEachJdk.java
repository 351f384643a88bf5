package dev.loopsmith.integration;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.ClassTemplate;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ClassTemplateInvocationContext;
import org.junit.jupiter.api.extension.ClassTemplateInvocationContextProvider;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Runs each test of a class with {@link Machine#chosenJdk} as the build's own JDK, and in the full
 * tests as 17 and 25 too. They run side by side, unless the class has a {@code ResourceLock}.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ClassTemplate
@Execution(ExecutionMode.CONCURRENT)
@ExtendWith(OnEachJdk.Turns.class)
@interface OnEachJdk {
  final class Turns implements ClassTemplateInvocationContextProvider {
    @Override
    public boolean supportsClassTemplate(ExtensionContext context) {
      return true;
    }

    @Override
    public Stream<Turn> provideClassTemplateInvocationContexts(ExtensionContext context) {
      int own = Runtime.version().feature();
      return (Machine.FULL ? Stream.of(own, 17, 25) : Stream.of(own)).distinct().map(Turn::new);
    }
  }

  record Turn(int version)
      implements ClassTemplateInvocationContext, BeforeEachCallback, AfterEachCallback {
    @Override
    public String getDisplayName(int index) {
      return "JDK " + version;
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
      return List.of(this);
    }

    @Override
    public void beforeEach(ExtensionContext context) throws Exception {
      Machine.choose(Machine.jdk(version));
    }

    @Override
    public void afterEach(ExtensionContext context) {
      Machine.choose(Machine.THIS_JDK);
    }
  }
}
