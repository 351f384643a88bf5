package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassFiles;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.FieldInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import dev.loopsmith.runtime.rewind.types.Marks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * All the code that a loop can reach, read as far as it is called. A virtual call goes to each
 * class that this code instantiates. For one thread at a time.
 */
final class Program {
  /** The choice among the overrides of one method. */
  private static final class Choice {
    final Routine routine;
    final ClassInfo owner;
    final String name;
    final String descriptor;
    final Set<MethodInfo> targets = new HashSet<>();

    Choice(Program program, ClassInfo owner, String name, String descriptor) {
      routine = new Routine(program, null, 1 + Type.getArgumentCount(descriptor));
      this.owner = owner;
      this.name = name;
      this.descriptor = descriptor;
    }

    boolean isOnStatic() {
      return owner.author == Author.GAME
          && routine.callers.stream()
              .filter(caller -> caller instanceof Call && ((Call) caller).callee == routine)
              .flatMap(caller -> caller.operand(0).stream())
              .anyMatch(origin -> !origin.isOfInstanceField() && origin.field() != null);
    }

    void addFor(ClassInfo type) {
      MethodInfo target = type.resolve(name, descriptor);
      if (target != null && !target.isAbstract() && targets.add(target)) {
        routine.forwardTo(new Call(routine, Call.Mode.EXACT, target.owner, name, descriptor), 0);
      }
    }
  }

  final ClassFiles files;
  final Rules rules;
  final Set<List<Object>> enteredInThisRun = new HashSet<>();
  final Set<FieldSlot> calledStatics = new HashSet<>();

  /** Whether the first state had an object of each class that was asked about. */
  final Map<String, Boolean> askedOfState = new HashMap<>();

  private final Residents residents;
  private final ArrayDeque<Op> work = new ArrayDeque<>();
  private final Map<MethodInfo, Routine> routines = new HashMap<>();
  private final Map<FieldInfo, FieldSlot> slots = new HashMap<>();
  private final Map<ClassInfo, Callback> callbacks = new HashMap<>();
  private final Map<ClassInfo, List<Routine>> initializers = new HashMap<>();
  private final Map<String, Choice> choices = new HashMap<>();
  private final ArrayDeque<Choice> newChoices = new ArrayDeque<>();
  private final Set<ClassInfo> instantiated = new HashSet<>();

  // By each of their supertypes, and by their owners.
  private final Map<ClassInfo, List<ClassInfo>> instancesOf = new HashMap<>();
  private final Map<ClassInfo, List<Choice>> choicesOn = new HashMap<>();

  private final Map<Stage, Entrance> entrances = new EnumMap<>(Stage.class);

  Program(ClassFiles files, Marks marks, ClassInfo game, Residents residents) {
    this.residents = residents;
    this.files = files;
    rules = new Rules(marks, game);
    for (Stage stage : Stage.values()) {
      Routine routine = new Routine(this, null, 0);
      entrances.put(stage, routine.add(new Entrance(routine), 0));
    }
  }

  /** Stands for the loop, which calls its hooks and the tasks that it was given. */
  static final class Entrance extends Op {
    final Slot tasks = new Slot();

    Entrance(Routine routine) {
      super(routine);
    }

    @Override
    void run() {
      for (Origin task : new ArrayList<>(tasks.callbacksFor(this))) {
        callBack(
            Collections.singletonList(task),
            ((Callback) task.source).type,
            Collections.emptyList());
      }
    }
  }

  boolean isInState(ClassInfo type) {
    return askedOfState.computeIfAbsent(type.javaName(), residents::hasObjectOf);
  }

  Entrance entranceOf(Stage stage) {
    return Objects.requireNonNull(entrances.get(stage));
  }

  Slot tasksOf(Stage stage) {
    return entranceOf(stage).tasks;
  }

  void schedule(Op op) {
    if (!op.isScheduled) {
      op.isScheduled = true;
      work.add(op);
    }
  }

  /** Runs the ops until nothing more is learnt. */
  void settle() {
    while (!work.isEmpty()) {
      Op op = work.remove();
      op.isScheduled = false;
      op.run();
      enteredInThisRun.clear();
    }
  }

  /**
   * Settles, and takes a type that is called but never instantiated for one that comes from
   * outside, as an input does.
   */
  void complete() {
    for (settle(); !newChoices.isEmpty(); settle()) {
      ClassInfo type = newChoices.remove().owner;
      if (!instancesOf.containsKey(type)) {
        instantiateAny(type);
      }
    }
  }

  /** Returns whether it calls something of the game's that none of its code has made. */
  boolean callsTheUnknown() {
    return calledStatics.stream().anyMatch(slot -> !slot.hasCallbacks())
        || choices.values().stream()
            .anyMatch(choice -> choice.targets.isEmpty() && choice.isOnStatic());
  }

  private void instantiateAny(ClassInfo type) {
    if (instantiate(type)) {
      initialize(type);
      type.permitted().forEach(name -> instantiateAny(files.named(name)));
    }
  }

  /** Returns whether that is news. */
  boolean instantiate(ClassInfo type) {
    if (type.author == Author.PLATFORM || !instantiated.add(type)) {
      return false;
    }
    for (ClassInfo supertype : type.supertypes()) {
      instancesOf.computeIfAbsent(supertype, each -> new ArrayList<>()).add(type);
      for (Choice choice : choicesOn.getOrDefault(supertype, Collections.emptyList())) {
        choice.addFor(type);
      }
    }
    return true;
  }

  Set<ClassInfo> instantiated() {
    return instantiated;
  }

  /** Returns the static initializers that the first use of a class runs. */
  List<Routine> initialize(ClassInfo type) {
    List<Routine> own = initializers.get(type);
    if (own == null) {
      own = new ArrayList<>(0);
      initializers.put(type, own);
      for (ClassInfo each : type.supertypes()) {
        MethodInfo initializer = each.declared("<clinit>", "()V");
        // Those of the libraries that we know fill their own tables, at length.
        if (initializer != null
            && each.author != Author.PLATFORM
            && !each.isOfKnownLibrary()
            && rules.isFollowed(each)) {
          own.add(routineOf(initializer));
        }
      }
    }
    return own;
  }

  Routine routineOf(MethodInfo method) {
    Routine routine = routines.get(method);
    if (routine == null) {
      int count = Type.getArgumentCount(method.descriptor) + (method.isStatic() ? 0 : 1);
      routine = new Routine(this, method, count);
      routines.put(method, routine);
      Translator.fill(routine, method);
      if (!method.isStatic() && !method.owner.isInterface() && Functions.isGeneric(method.owner)) {
        routine.argument(0).give(callbackOf(method.owner).itself());
      }
    }
    return routine;
  }

  Routine choiceOf(ClassInfo owner, String name, String descriptor) {
    String key = owner.name + "." + name + descriptor;
    Choice choice = choices.get(key);
    if (choice == null) {
      choice = new Choice(this, owner, name, descriptor);
      choices.put(key, choice);
      newChoices.add(choice);
      choicesOn.computeIfAbsent(owner, each -> new ArrayList<>()).add(choice);
      instancesOf.getOrDefault(owner, Collections.emptyList()).forEach(choice::addFor);
    }
    return choice.routine;
  }

  FieldSlot slotOf(FieldInfo field) {
    return slots.computeIfAbsent(field, each -> new FieldSlot(each, rules.isLeftOut(each)));
  }

  /** Returns what stands for the objects of a class such as a {@code Runnable}. */
  Callback callbackOf(ClassInfo type) {
    Callback callback = callbacks.get(type);
    if (callback == null) {
      List<Routine> entries = new ArrayList<>(1);
      for (ClassInfo each : type.supertypes()) {
        MethodInfo only = Functions.isGenericInterface(each) ? Functions.onlyMethodOf(each) : null;
        if (only != null) {
          entries.add(choiceOf(type, only.name, only.descriptor));
        }
      }
      callback = new Callback(type, null, entries);
      callbacks.put(type, callback);
    }
    return callback;
  }
}
