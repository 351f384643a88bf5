package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.rewind.state.Layout;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.state.Unsaved;
import java.util.ArrayDeque;
import java.util.function.DoubleSupplier;

/** Goes along one path in the live game. It holds the steps, and nothing that they lead to. */
@Unsaved
final class Follower implements DoubleSupplier {
  private final Play play;
  private final Roots roots;
  private final Object root;
  private final Layout layoutOfRoot;
  private final Hop[] hops;

  Follower(Capture capture, Branch holder, Member last) {
    play = capture.play;
    roots = capture.image.roots;
    Hop.Tools tools = new Hop.Tools(roots, capture.shapes);
    ArrayDeque<Hop> way = new ArrayDeque<>();
    way.push(new Hop(last, holder, tools));
    Branch from = holder;
    for (Branch parent = from.parent; parent != null; parent = from.parent) {
      Member member = parent.members.get(from.place);
      if (member.route == Member.Route.ROOT) {
        break;
      }
      way.push(new Hop(member, parent, tools));
      from = parent;
    }
    root = from.members.values.object;
    layoutOfRoot = from.members.values.layout;
    hops = way.toArray(new Hop[0]);
  }

  @Override
  public double getAsDouble() {
    LiveReader.checkThread(play, "What follow() returned");
    Object at = root;
    Layout layout = layoutOfRoot;
    for (int index = 0; index < hops.length - 1; index++) {
      at = hops[index].take(at, layout);
      if (at == null || at instanceof Hop) {
        return Double.NaN;
      }
      layout = roots.layoutOf(at);
      if (layout.kind != Layout.Kind.ENTERED) {
        return Double.NaN;
      }
    }
    Hop last = hops[hops.length - 1];
    Object end = last.take(at, layout);
    if (end == last) {
      return last.number;
    }
    return end != null && Texts.isNumber(end) ? ((Number) end).doubleValue() : Double.NaN;
  }
}
