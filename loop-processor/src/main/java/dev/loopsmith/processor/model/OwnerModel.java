package dev.loopsmith.processor.model;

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
public record OwnerModel(List<HookModel> hooks, List<PartModel> parts) {
  /** Goes through the hooks of these kinds and the parts, in the order in which they run. */
  public void inOrder(Set<HookKind> kinds, Consumer<HookModel> onHook, Consumer<PartModel> onPart) {
    int next = 0;
    for (HookModel hook :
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
  public List<CallModel> calls(HookKind kind, @Nullable PartModel self) {
    List<CallModel> calls = new ArrayList<>();
    inOrder(
        Set.of(kind),
        hook -> calls.add(new CallModel(hook, self)),
        part -> calls.addAll(part.owner().calls(kind, part)));
    return calls;
  }

  /** Returns the parts at any depth, each ahead of its own. */
  public List<PartModel> allParts() {
    List<PartModel> all = new ArrayList<>();
    for (PartModel part : parts) {
      all.add(part);
      all.addAll(part.owner().allParts());
    }
    return all;
  }
}
