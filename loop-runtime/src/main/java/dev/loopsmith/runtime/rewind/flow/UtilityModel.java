package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A static method of the JDK's that changes, wraps or copies an argument. */
final class UtilityModel implements Model {
  private static final Pattern OWNERS =
      Pattern.compile(
          "java/util/(Arrays|Collections|Objects|List|Set|Map|Optional|stream/Stream)|java/lang/System");

  private static final Pattern CHANGES_FIRST =
      Pattern.compile(
          "addAll|copy|fill|(parallelS|s)(ort|etAll)|replaceAll|reverse|rotate|shuffle|swap");

  private static final Pattern GIVES_FIRST =
      Pattern.compile("asList|(requireNonNull|unmodifiable|synchronized|checked).*");

  private static final Pattern GIVES_COPY = Pattern.compile("copyOf.*|stream|ofEntries");
  private static final Pattern HOLDS = Pattern.compile("of|ofNullable|entry|nCopies|singleton.*");

  private final List<Integer> changed = new ArrayList<>(0);
  private final @Nullable Depth result;
  private final boolean isOfMap;

  private UtilityModel(Call call) {
    String name = call.name;
    if (CHANGES_FIRST.matcher(name).matches()) {
      changed.add(0);
    }
    if (name.equals("arraycopy") || name.equals("shuffle")) {
      changed.add(name.equals("shuffle") ? 1 : 2);
    }
    Type returned = Type.getReturnType(call.descriptor);
    boolean holds = HOLDS.matcher(name).matches();
    if (returned.getSort() == Type.ARRAY && returned.getDescriptor().length() == 2) {
      result = null;
    } else if (GIVES_COPY.matcher(name).matches() || (holds && call.descriptor.startsWith("(["))) {
      result = Depth.COPY;
    } else if (name.equals("min") || name.equals("max")) {
      result = Depth.WITHIN;
    } else {
      result = holds ? Depth.AROUND : GIVES_FIRST.matcher(name).matches() ? Depth.ITSELF : null;
    }
    isOfMap = returned.getDescriptor().startsWith("Ljava/util/Map");
  }

  static @Nullable Model of(Call call) {
    return call.operands.length > 0 && OWNERS.matcher(call.owner.name).matches()
        ? new UtilityModel(call)
        : null;
  }

  /** Returns the type of an argument, if that is a callback's. */
  static @Nullable ClassInfo functionOf(Call call, Type argument) {
    return argument.getSort() == Type.OBJECT && Functions.isGenericName(argument.getInternalName())
        ? call.program.files.named(argument.getInternalName())
        : null;
  }

  /** Calls an operand with what the first operand holds, as {@code forEach} does. */
  static void callWithElements(Call call, int operand, ClassInfo function) {
    List<Origin> elements = Origin.after(Depth.WITHIN, call.operand(0));
    call.callBack(call.operand(operand), function, Arrays.asList(elements, elements));
  }

  @Override
  public void apply(Call call) {
    for (int index : changed) {
      if (index < call.operands.length) {
        call.change(call.operand(index));
      }
    }
    if (result == Depth.AROUND) {
      // A map's keys are not followed, or a change of a value would count against them.
      for (int index = isOfMap ? 1 : 0; index < call.operands.length; index += isOfMap ? 2 : 1) {
        call.give(Origin.after(Depth.AROUND, call.operand(index)));
      }
    } else if (result != null) {
      call.give(Origin.after(result, call.operand(0)));
    }
    Type[] arguments = Type.getArgumentTypes(call.descriptor);
    ClassInfo function = functionOf(call, arguments[arguments.length - 1]);
    if (function != null) {
      callWithElements(call, arguments.length - 1, function);
    }
  }
}
