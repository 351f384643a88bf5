package dev.loopsmith.runtime.core.platform;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlockReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.VariableReader;
import org.teavm.model.instructions.AbstractInstructionReader;
import org.teavm.model.instructions.InvocationType;

/**
 * Finds, in TeaVM's compiler, whether a class's static initializer needs something that TeaVM
 * lacks. It follows only the calls whose target is certain, so a class that it fails cannot be in
 * use.
 */
final class BrowserInitializers extends AbstractInstructionReader {
  /** TeaVM has already put a throw of one of these wherever it lacks something. */
  private static final List<String> STAND_INS =
      Arrays.asList(
          "java.lang.NoClassDefFoundError",
          "java.lang.NoSuchMethodError",
          "java.lang.NoSuchFieldError");

  private final ClassReaderSource classes;
  private final Set<MethodReference> seen = new HashSet<>();
  private final ArrayDeque<MethodReader> unread = new ArrayDeque<>();
  private boolean lacksSomething;

  private BrowserInitializers(ClassReaderSource classes) {
    this.classes = classes;
  }

  static boolean canBuild(String className, ClassReaderSource classes) {
    BrowserInitializers search = new BrowserInitializers(classes);
    search.initialize(className);
    while (!search.lacksSomething && !search.unread.isEmpty()) {
      for (BasicBlockReader block : search.unread.remove().getProgram().getBasicBlocks()) {
        block.readAllInstructions(search);
      }
    }
    return !search.lacksSomething;
  }

  @Override
  public void invoke(
      VariableReader receiver,
      VariableReader instance,
      MethodReference method,
      List<? extends VariableReader> arguments,
      InvocationType type) {
    if (type == InvocationType.SPECIAL) {
      lacksSomething |= STAND_INS.contains(method.getClassName());
      follow(classes.resolve(method));
      initialize(method.getClassName());
    }
  }

  @Override
  public void getField(
      VariableReader receiver,
      @Nullable VariableReader instance,
      FieldReference field,
      ValueType fieldType) {
    if (instance == null) {
      initialize(field.getClassName());
    }
  }

  private void initialize(String className) {
    follow(classes.resolve(new MethodReference(className, "<clinit>", ValueType.VOID)));
  }

  private void follow(@Nullable MethodReader method) {
    if (method != null
        && !BrowserReflection.isOfPlatform(method.getOwnerName())
        && method.getProgram() != null
        && seen.add(method.getReference())) {
      unread.add(method);
    }
  }
}
