package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.played.PlayedState;
import dev.loopsmith.runtime.core.played.RunningParts;
import dev.loopsmith.runtime.rewind.causes.Causes;
import dev.loopsmith.runtime.rewind.contents.JdkContents;
import dev.loopsmith.runtime.rewind.types.Advice;
import dev.loopsmith.runtime.rewind.types.Marks;
import dev.loopsmith.runtime.rewind.types.Statics;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Where one game's state begins, and the rules for what is met on the way. For the loop's thread.
 */
public final class Roots {
  /** The most objects in a state. */
  public static final int MOST_OBJECTS = 1_000_000;

  private static final double MOST_BYTES = 256 << 20;

  private static final Layout UNSAVED = Layout.opaque(Layout.Kind.UNSAVED);

  /** The rules for classes do not apply to the game's parts. */
  private final RunningParts parts;

  private final Layouts layouts;
  private final Causes causes;

  /** What other threads hold to read the played state. */
  private final Object lock;

  private final List<Values> roots = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final Restorer restorer = new Restorer();
  private final double mostBytes =
      Facilities.either(
          () -> Math.min(MOST_BYTES, (double) Runtime.getRuntime().maxMemory() / 4),
          () -> MOST_BYTES);

  public Roots(
      Object game, PlayedState played, Marks marks, List<Class<?>> statics, Causes causes) {
    this(game, played, marks, statics, causes, enumsOf(game.getClass(), marks));
  }

  private Roots(
      Object game,
      PlayedState played,
      Marks marks,
      List<Class<?>> statics,
      Causes causes,
      Set<Class<?>> enums) {
    this(
        game,
        played,
        statics,
        causes,
        enums,
        new Layouts(marks, new Advice(game.getClass()), isGameOrPart(game, played), enums));
  }

  private Roots(
      Object game,
      PlayedState played,
      List<Class<?>> statics,
      Causes causes,
      Set<Class<?>> enums,
      Layouts layouts) {
    this.causes = causes;
    this.layouts = layouts;
    lock = played.timers();
    parts = played.parts();
    add("", game, layouts.entered(game));
    for (Class<?> type : statics) {
      add(type.getSimpleName(), new Statics(type), layouts.ofStatics(type));
    }
    add("loop", played, layouts.of(played));
    if (!enums.isEmpty()) {
      // A browser cannot list them, and must agree with its peers.
      Layout layout = Layout.of(Layout.Kind.ENTERED, Fields.NONE, JdkContents.OF_ARRAY);
      layout.plan = HashPlan.of(Fields.NONE, true);
      add("enums", EnumConstants.constantsOf(enums), layout);
    }
  }

  /** Returns roots whose readings leave the game as it is, and can never be restored. */
  public static Roots toShow(
      Object game, PlayedState played, Marks marks, List<Class<?>> statics, Causes causes) {
    Layouts layouts =
        new ShownLayouts(marks, new Advice(game.getClass()), isGameOrPart(game, played));
    return new Roots(game, played, statics, causes, Collections.emptySet(), layouts);
  }

  static Set<Class<?>> enumsOf(Class<?> game, Marks marks) {
    return Facilities.either(
        () -> EnumConstants.declaredFrom(game, type -> marks.on(type) == Marks.Word.UNSAVED),
        Collections::emptySet);
  }

  private static Predicate<Object> isGameOrPart(Object game, PlayedState played) {
    return object -> object == game || played.parts().couldBeSaved(object);
  }

  private void add(String name, Object object, Layout layout) {
    names.add(name);
    roots.add(new Values(object, layout));
  }

  /** Returns the most memory for one state, and for the past of a game. */
  public double mostBytes() {
    return mostBytes;
  }

  /** Returns what was found in the game's code, which the first call reads. */
  public Causes causes() {
    causes.read(() -> Census.of(this));
    return causes;
  }

  /**
   * Returns a refusal for each static field that ticks can change, unless the game has marked it.
   */
  List<Refusal> refusalsOfStatics() {
    List<Refusal> refusals = new ArrayList<>();
    causes().statics().forEach(change -> refusals.add(new Refusal(change)));
    return refusals;
  }

  public int count() {
    return roots.size();
  }

  Object object(int root) {
    return roots.get(root).object;
  }

  Node newNode(int root) {
    return new Node(roots.get(root).object, roots.get(root).layout);
  }

  public String name(int root) {
    return names.get(root);
  }

  public Layout layoutOf(Object object) {
    return !isValue(object) && parts.isUnsaved(object) ? UNSAVED : layouts.of(object);
  }

  public Layout layoutOfClass(Object object) {
    return layouts.ofClass(object);
  }

  /** Returns what would become of an object that is refused for now, if the game had it saved. */
  Layout layoutIfSaved(Object object) {
    return layouts.entered(object);
  }

  /** Returns why an object is refused, with the fix. Any thread may call it. */
  public String adviceOn(Object object, Layout refused) {
    Layout ifSaved = refused.yieldsToParts ? layoutIfSaved(object) : refused;
    return (ifSaved.kind == Layout.Kind.REFUSED ? ifSaved : refused).refusal;
  }

  /** Returns false if no reading has ever come to a snapshot. */
  boolean hasMetSnapshot() {
    return layouts.hasMet(LoopSnapshot.class);
  }

  public boolean isValue(Object object) {
    return layouts.ofClass(object).kind == Layout.Kind.VALUE;
  }

  boolean isKnownValue(Object object) {
    return layouts.isKnownValue(object);
  }

  void restore(Values[] all, int count) {
    synchronized (lock) {
      restorer.restore(this, all, count);
    }
  }
}
