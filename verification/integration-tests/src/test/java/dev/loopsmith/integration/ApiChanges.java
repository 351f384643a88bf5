package dev.loopsmith.integration;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiMethod;
import japicmp.output.OutputFilter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javassist.CtBehavior;
import javassist.CtClass;
import javassist.Modifier;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.AnnotationDefaultAttribute;
import javassist.bytecode.Descriptor;

/**
 * What has changed since a release that could break a game or a plugin, in lines for a person to
 * read.
 */
final class ApiChanges {
  /** No game implements these, as their Javadoc says, so they may gain methods. */
  private static final Set<String> OUR_INTERFACES =
      Set.of(
          "dev.loopsmith.FrameTimings",
          "dev.loopsmith.Loop",
          "dev.loopsmith.LoopMetrics",
          "dev.loopsmith.LoopStall",
          "dev.loopsmith.LoopDifference",
          "dev.loopsmith.LoopHistory",
          "dev.loopsmith.LoopPartTime",
          "dev.loopsmith.LoopRollback",
          "dev.loopsmith.LoopSnapshot",
          "dev.loopsmith.LoopTime",
          "dev.loopsmith.LoopTimer");

  /** Its constructor is public only for another of our packages, and takes unexported types. */
  private static final String BUILDER = "dev.loopsmith.runtime.LoopBuilder";

  /** They were records, and are plain classes on purpose. */
  private static final Set<String> FORMER_RECORDS =
      Set.of(
          "dev.loopsmith.runtime.WaitStrategies$Strategy",
          "dev.loopsmith.runtime.WaitStrategies$Failure");

  private final Api released;
  private final Api today;
  private final List<JApiClass> types;

  ApiChanges(Api released, Api today) {
    this.released = released;
    this.today = today;
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    // Each side finds its supertypes in its own jar, before the test's class path.
    options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
    options.setOldClassPath(List.of(released.jar().toString()));
    options.setNewClassPath(List.of(today.jar().toString()));
    types = new JarArchiveComparator(options).compare(archive(released), archive(today));
    types.removeIf(
        type ->
            !released.packages().contains(packageOf(type))
                && !today.packages().contains(packageOf(type)));
    // The comparison itself also reports what is package-private.
    Options visible = Options.newDefault();
    visible.setAccessModifier(AccessModifier.PROTECTED);
    new OutputFilter(visible).filter(types);
    for (JApiClass type : types) {
      type.getMethods().removeIf(method -> isHarmlessAddition(type, method));
      type.getConstructors().removeIf(unused -> type.getFullyQualifiedName().equals(BUILDER));
    }
  }

  private static JApiCmpArchive archive(Api api) {
    return new JApiCmpArchive(api.jar().toFile(), "0.0.0");
  }

  private static String packageOf(JApiClass type) {
    return type.getFullyQualifiedName().replaceAll("\\.[^.]*$", "");
  }

  private static boolean isHarmlessAddition(JApiClass type, JApiMethod method) {
    return method.getChangeStatus() == JApiChangeStatus.NEW
        && (OUR_INTERFACES.contains(type.getFullyQualifiedName())
            || method.getNewMethod().orElseThrow().getAttribute(AnnotationDefaultAttribute.tag)
                != null);
  }

  /** Returns what a game's source can no longer compile with, or a plugin's jar link to. */
  List<String> breaks() {
    List<String> found = new ArrayList<>();
    released.packages().stream()
        .filter(name -> !today.packages().contains(name))
        .forEach(name -> found.add(name + " is no longer exported"));
    for (JApiClass type : types) {
      List<String> reasons =
          released.packages().contains(packageOf(type)) ? breaksOf(type) : List.of();
      if (!reasons.isEmpty()) {
        found.add(type.getFullyQualifiedName() + " is incompatible: " + reasons);
      }
    }
    return found;
  }

  private static List<String> breaksOf(JApiClass type) {
    boolean mustLink = isLinkedByPlugins(type);
    List<String> reasons = new ArrayList<>();
    BiConsumer<String, JApiCompatibility> check =
        (name, part) -> {
          if (!part.isSourceCompatible() || (mustLink && !part.isBinaryCompatible())) {
            reasons.add(name + " " + changesOf(part));
          }
        };
    type.getCompatibilityChanges().stream()
        .filter(
            change -> !change.isSourceCompatible() || (mustLink && !change.isBinaryCompatible()))
        .forEach(change -> reasons.add("itself " + change.getType()));
    if (!isFormerRecord(type)) {
      check.accept("its superclass", type.getSuperclass());
    }
    type.getInterfaces().forEach(each -> check.accept(each.getFullyQualifiedName(), each));
    type.getConstructors().forEach(each -> check.accept("a constructor", each));
    type.getMethods().stream()
        .filter(each -> mustLink || !onlyGainsAResult(type, each))
        .forEach(each -> check.accept(each.getName(), each));
    type.getFields().forEach(each -> check.accept(each.getName(), each));
    return reasons;
  }

  /** The manual lets a plugin use all of {@code loop-api}, and one class of the runtime. */
  private static boolean isLinkedByPlugins(JApiClass type) {
    return !packageOf(type).startsWith("dev.loopsmith.runtime")
        || type.getFullyQualifiedName().equals("dev.loopsmith.runtime.AdaptiveStrategy");
  }

  private static boolean isFormerRecord(JApiClass type) {
    return FORMER_RECORDS.contains(type.getFullyQualifiedName())
        && type.getSuperclass().getOldSuperclassName().equals(Optional.of("java.lang.Record"));
  }

  /** Its callers still compile, and it can have no overriders, yet japicmp counts it as a break. */
  private static boolean onlyGainsAResult(JApiClass type, JApiMethod method) {
    return method.getReturnType().getOldReturnType().equals("void")
        && changesOf(method).equals("METHOD_RETURN_TYPE_CHANGED")
        && Modifier.isFinal(type.getOldClass().orElseThrow().getModifiers());
  }

  private static String changesOf(JApiCompatibility part) {
    return part.getCompatibilityChanges().stream()
        .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
        .map(change -> change.getType().toString())
        .collect(joining(" "));
  }

  /** Returns the new overloads, since one can make a method reference ambiguous. */
  List<String> overloads() {
    List<String> found = new ArrayList<>();
    for (JApiClass type : types) {
      Optional<CtClass> before = type.getOldClass().filter(old -> isApi(released, old));
      Optional<CtClass> now = type.getNewClass().filter(current -> isApi(today, current));
      if (before.isPresent() && now.isPresent()) {
        overloads(before.get(), now.get())
            .forEach(member -> found.add(now.get().getName() + " has a new overload, " + member));
      }
    }
    return found;
  }

  /** Returns the new types that a wildcard import from this JDK or libGDX would make ambiguous. */
  List<String> takenNames(Path jdk) throws Exception {
    List<String> added =
        types.stream()
            .filter(type -> type.getOldClass().filter(old -> isApi(released, old)).isEmpty())
            .flatMap(type -> type.getNewClass().stream())
            .filter(type -> isApi(today, type))
            .map(CtClass::getName)
            .toList();
    return added.isEmpty() ? List.of() : TakenNames.among(added, jdk);
  }

  private static boolean isApi(Api api, CtClass type) {
    return api.packages().contains(type.getPackageName()) && isVisible(type.getModifiers());
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static Stream<Member> overloads(CtClass before, CtClass now) {
    Set<Member> old = membersOf(before);
    return membersOf(now).stream()
        .filter(member -> !old.contains(member))
        .filter(member -> old.stream().anyMatch(other -> other.name().equals(member.name())));
  }

  /** Inherited methods count, since a caller cannot tell them apart. */
  private static Set<Member> membersOf(CtClass type) {
    return Stream.<CtBehavior>concat(
            Stream.of(type.getMethods()),
            type.getName().equals(BUILDER) ? Stream.empty() : Stream.of(type.getConstructors()))
        .filter(member -> isVisible(member.getModifiers()))
        .filter(member -> (member.getModifiers() & AccessFlag.SYNTHETIC) == 0)
        .map(member -> new Member(member.getName(), Descriptor.toString(member.getSignature())))
        .collect(toSet());
  }

  private record Member(String name, String parameters) {
    @Override
    public String toString() {
      return name + parameters;
    }
  }
}
