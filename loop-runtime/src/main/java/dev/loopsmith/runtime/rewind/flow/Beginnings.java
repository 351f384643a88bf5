package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.Author;
import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import dev.loopsmith.runtime.rewind.bytecode.FieldInfo;
import dev.loopsmith.runtime.rewind.bytecode.MethodInfo;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/** Gives a program the places where a loop's code begins. */
final class Beginnings {
  private static final String IN_LAMBDAS_NAME = "$$Lambda";

  private final Program program;
  private final ClassInfo game;

  Beginnings(Program program, ClassInfo game) {
    this.program = program;
    this.game = game;
  }

  /** The generated loop says which methods are hooks, whatever a shrinker has named them. */
  void addLoop(ClassInfo loop) {
    addMade(game);
    addMade(loop);
    for (MethodInfo method : loop.methods()) {
      Stage stage = stageOf(method.name);
      if (stage != null) {
        add(stage, program.routineOf(method));
      }
    }
  }

  private static @Nullable Stage stageOf(String method) {
    switch (method) {
      case "runStep":
      case "runInput":
        return Stage.TICK;
      case "runStart":
        return Stage.SET_UP;
      case "runFrame":
      case "runRestore":
      case "runReport":
        return Stage.FRAME;
      default:
        return null;
    }
  }

  private void add(Stage stage, Routine routine) {
    program.entranceOf(stage).enter(routine, Collections.emptyList());
  }

  /** Any of its constructors may have been the one. */
  private void addMade(ClassInfo type) {
    if (program.instantiate(type) && program.rules.isFollowed(type)) {
      program.initialize(type).forEach(initializer -> add(Stage.SET_UP, initializer));
      for (MethodInfo method : type.methods()) {
        if (method.name.equals("<init>") && type.author == Author.GAME) {
          add(Stage.SET_UP, program.routineOf(method));
        }
      }
    }
  }

  void addResidents(Residents residents) {
    for (Class<?> type : residents.sorted()) {
      if (!type.getName().contains(IN_LAMBDAS_NAME) && !Proxy.isProxyClass(type)) {
        addMade(program.files.of(type));
      }
    }
    program.settle();
    for (Class<?> type : residents.sorted()) {
      Set<@Nullable Field> holders = residents.holders.get(type);
      Callback callback = holders == null ? null : callbackOf(type);
      if (holders != null && callback != null) {
        holders.forEach(holder -> slotOf(holder).add(callback.at(depthIn(holder, type))));
      }
    }
  }

  /** Adds the game's methods that led to the loop, for the sake of what they put into statics. */
  void addLaunchers(Set<String> launchers) {
    for (String launcher : launchers) {
      int dot = launcher.lastIndexOf('.');
      String owner = launcher.substring(0, dot).replace('.', '/');
      if (program.files.authorOf(owner) == Author.GAME) {
        for (MethodInfo method : program.files.named(owner).methods()) {
          if (method.name.equals(launcher.substring(dot + 1))) {
            add(Stage.LAUNCH, program.routineOf(method));
          }
        }
      }
    }
  }

  private Slot slotOf(@Nullable Field holder) {
    if (holder == null) {
      return program.tasksOf(Stage.TICK);
    } else if (holder.getDeclaringClass().getName().contains(IN_LAMBDAS_NAME)) {
      return new Slot();
    }
    ClassInfo owner = program.files.of(holder.getDeclaringClass());
    FieldInfo field = owner.field(holder.getName(), Type.getDescriptor(holder.getType()));
    return field == null ? new Slot() : program.slotOf(field);
  }

  private static Depth depthIn(@Nullable Field holder, Class<?> type) {
    return holder == null || holder.getType().isAssignableFrom(type) ? Depth.ITSELF : Depth.AROUND;
  }

  private @Nullable Callback callbackOf(Class<?> type) {
    int end = type.getName().indexOf(IN_LAMBDAS_NAME);
    if (end < 0) {
      return Proxy.isProxyClass(type) ? null : program.callbackOf(program.files.of(type));
    }
    return lambdaOf(type, program.files.named(type.getName().substring(0, end).replace('.', '/')));
  }

  /**
   * A lambda's class has no file. It is known only if no other lambda of its host has that
   * interface and captures the same types.
   */
  private @Nullable Callback lambdaOf(Class<?> type, ClassInfo host) {
    Type[] captures =
        FieldLists.declaredIn(type, false).stream()
            .map(field -> Type.getType(field.getType()))
            .toArray(Type[]::new);
    String descriptor = Type.getMethodDescriptor(Type.getType(type.getInterfaces()[0]), captures);
    List<Lambda> alike = new ArrayList<>();
    for (MethodInfo method :
        host.author == Author.GAME ? host.methods() : Collections.<MethodInfo>emptyList()) {
      int line = 0;
      for (AbstractInsnNode instruction : method.read().instructions) {
        line = instruction instanceof LineNumberNode ? ((LineNumberNode) instruction).line : line;
        if (Lambda.isMadeBy(instruction)
            && ((InvokeDynamicInsnNode) instruction).desc.equals(descriptor)) {
          Lambda lambda =
              new Lambda(new Routine(program, method, 0), (InvokeDynamicInsnNode) instruction);
          lambda.line = line;
          lambda.takes(new Op[captures.length][0]);
          alike.add(lambda);
        }
      }
    }
    return alike.size() == 1 ? alike.get(0).callback() : null;
  }
}
