package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Goes by the name of a method of the platform's, or of a library's collection. Their code would
 * mix up all lists, and take an iterator for a change.
 */
final class NamedModel implements Model {
  /** First words of names. */
  private static final Set<String> CHANGES =
      words(
          "accumulate add append clear compute decrement delete drain flip grow incr increment insert lazy merge move offer offset poll pop push put remove replace retain reverse rotate scale set shuffle sort swap take translate truncate update line curve quad");

  private static final Set<String> DRAWS = words("next ints longs doubles");

  private static final Set<String> STORES = words("add insert offer push put set");

  private static final Set<String> GIVES_ELEMENT =
      words(
          "ceiling compute element first floor get higher last lower next or peek poll pop previous put random remove");

  private static final Set<String> GIVES_VIEW =
      words(
          "as begin descending elements entries entry head iterator key keys list navigable reversed sub tail values");

  /** Whole names. */
  private static final Set<String> GIVES_COPY =
      words(
          "clone distinct dropWhile filter findAny findFirst limit max min parallelStream select skip sorted stream takeWhile toArray toList");

  private final boolean changes;
  private final boolean isContainer;
  private final boolean stores;
  private final boolean storesAll;
  private final @Nullable Depth result;

  /** For each argument, the interface through which it is called at once, if it is. */
  private final List<@Nullable ClassInfo> called = new ArrayList<>();

  NamedModel(Call call, ClassInfo type) {
    String word = firstWordOf(call.name);
    Type[] arguments = Type.getArgumentTypes(call.descriptor);
    boolean isStream = type.isA("java/util/stream/BaseStream") || type.isA("java/util/Optional");
    boolean isInert = !isStream && call.program.rules.isInert(type);
    boolean isMaker = call.name.equals("<init>");
    isContainer = !isInert && Containers.isOrExtendsOne(type);
    changes = !isInert && !isStream && changes(call, type, word);
    storesAll = isContainer && arguments.length > 0 && (isMaker || call.name.endsWith("All"));
    stores = isContainer && arguments.length > 0 && (isMaker || STORES.contains(word));
    result = resultOf(call, type, word);
    for (Type argument : arguments) {
      called.add(isContainer ? UtilityModel.functionOf(call, argument) : null);
    }
  }

  private static Set<String> words(String list) {
    return new HashSet<>(Arrays.asList(list.split(" ", -1)));
  }

  private static String firstWordOf(String name) {
    int end = 0;
    while (end < name.length() && !Character.isUpperCase(name.charAt(end))) {
      end++;
    }
    return name.substring(0, end);
  }

  private static boolean changes(Call call, ClassInfo type, String word) {
    if (word.equals("and") || word.equals("or") || word.equals("xor")) {
      return type.isA("java/util/BitSet");
    } else if (word.equals("reset")) {
      return !type.isA("java/util/Iterator");
    } else if (word.equals("next") && type.isA("java/util/Iterator")) {
      // Any other stands for the collection that it goes through.
      return call.operands[0].length == 1
          && call.operands[0][0] instanceof FieldAccess
          && call.operands[0][0].operands.length == 0;
    } else if (DRAWS.contains(word)) {
      return type.isA("java/util/Random")
          || type.isA("java/util/SplittableRandom")
          || type.isA("java/util/random/RandomGenerator");
    }
    return CHANGES.contains(word)
        || call.name.startsWith("getAnd")
        || call.name.startsWith("compareAnd")
        || (word.equals("get") && call.descriptor.startsWith("()") && type.isA("java/nio/Buffer"));
  }

  private @Nullable Depth resultOf(Call call, ClassInfo type, String word) {
    if (type.name.startsWith("[")) {
      return call.name.equals("clone") && type.name.length() > 2 ? Depth.COPY : null;
    } else if (!isContainer) {
      // A builder's methods return the builder.
      return changes && call.descriptor.endsWith(")L" + type.name + ";") ? Depth.ITSELF : null;
    } else if (GIVES_COPY.contains(call.name) || collectsFlatly(call)) {
      return Depth.COPY;
    }
    return GIVES_VIEW.contains(word)
        ? Depth.ITSELF
        : GIVES_ELEMENT.contains(word) ? Depth.WITHIN : null;
  }

  private static boolean collectsFlatly(Call call) {
    Op[] collectors =
        call.name.equals("collect") ? call.operands[call.operands.length - 1] : new Op[0];
    return collectors.length == 1
        && collectors[0] instanceof Call
        && ((Call) collectors[0]).name.matches("to\\w*(List|Set|Collection)");
  }

  @Override
  public boolean hasResult() {
    return result != null;
  }

  @Override
  public void apply(Call call) {
    List<Origin> receiver = call.operand(0);
    if (changes) {
      call.change(receiver);
    }
    if (stores) {
      List<Origin> last = call.operand(call.operands.length - 1);
      call.putInto(0, storesAll ? Origin.after(Depth.WITHIN, last) : last);
    }
    if (result != null) {
      call.give(Origin.after(result, receiver));
    }
    for (int index = 0; index < called.size(); index++) {
      ClassInfo function = called.get(index);
      if (function != null) {
        UtilityModel.callWithElements(call, index + 1, function);
      }
    }
  }
}
