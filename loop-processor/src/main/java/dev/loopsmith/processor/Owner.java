package dev.loopsmith.processor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game or a part: its own hooks, and its parts.
 *
 * @param hooks in the order of their calls, within each kind
 * @param parts by order, then as they are declared
 */
record Owner(List<Hook> hooks, List<Part> parts) {
  /** Goes through the hooks of these kinds and the parts, in the order in which they run. */
  void inOrder(Set<HookKind> kinds, Consumer<Hook> onHook, Consumer<Part> onPart) {
    int next = 0;
    for (Hook hook :
        hooks.stream()
            .filter(each -> kinds.contains(each.kind()))
            .sorted(Comparator.comparingInt(each -> each.signature().order()))
            .toList()) {
      for (; next < parts.size() && parts.get(next).order() < hook.signature().order(); next++) {
        onPart.accept(parts.get(next));
      }
      onHook.accept(hook);
    }
    parts.subList(next, parts.size()).forEach(onPart);
  }

  /** Returns the calls of one kind, with those of parts at any depth. */
  List<Call> calls(HookKind kind, @Nullable Part self) {
    List<Call> calls = new ArrayList<>();
    inOrder(
        Set.of(kind),
        hook -> calls.add(new Call(hook, self)),
        part -> calls.addAll(part.owner().calls(kind, part)));
    return calls;
  }

  /** Returns the parts at any depth, each ahead of its own. */
  List<Part> allParts() {
    List<Part> all = new ArrayList<>();
    for (Part part : parts) {
      all.add(part);
      all.addAll(part.owner().allParts());
    }
    return all;
  }
}
