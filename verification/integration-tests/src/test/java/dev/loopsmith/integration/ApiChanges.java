package dev.loopsmith.integration;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javassist.CtBehavior;
import javassist.CtClass;
import javassist.Modifier;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.AnnotationDefaultAttribute;
import javassist.bytecode.Descriptor;

/** What has changed since a release that could break a game, in lines for a person to read. */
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
    types.removeIf(type -> !released.packages().contains(packageOf(type)));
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

  /** Returns what no longer compiles or links. */
  List<String> breaks() {
    List<String> found = new ArrayList<>();
    released.packages().stream()
        .filter(name -> !today.packages().contains(name))
        .forEach(name -> found.add(name + " is no longer exported"));
    for (JApiClass type : types) {
      if (!type.isBinaryCompatible() || !type.isSourceCompatible()) {
        List<String> reasons = new ArrayList<>();
        explain("itself", type, reasons);
        explain("its superclass", type.getSuperclass(), reasons);
        type.getInterfaces().forEach(each -> explain(each.getFullyQualifiedName(), each, reasons));
        type.getConstructors().forEach(each -> explain("a constructor", each, reasons));
        type.getMethods().forEach(each -> explain(each.getName(), each, reasons));
        type.getFields().forEach(each -> explain(each.getName(), each, reasons));
        found.add(type.getFullyQualifiedName() + " is incompatible: " + reasons);
      }
    }
    return found;
  }

  private static void explain(String name, JApiCompatibility part, List<String> reasons) {
    part.getCompatibilityChanges().stream()
        .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
        .forEach(change -> reasons.add(name + " " + change.getType()));
  }

  /** Returns the additions that can make a method reference or a wildcard import ambiguous. */
  List<String> ambiguities() {
    List<String> found = new ArrayList<>();
    for (JApiClass type : types) {
      String name = type.getFullyQualifiedName();
      Optional<CtClass> before = type.getOldClass().filter(ApiChanges::isVisible);
      Optional<CtClass> now = type.getNewClass().filter(ApiChanges::isVisible);
      if (before.isPresent() && now.isPresent()) {
        overloads(before.get(), now.get())
            .forEach(member -> found.add(name + " has a new overload, " + member));
      } else if (now.isPresent() && !now.get().getSimpleName().startsWith("Loop")) {
        found.add(name + " is new, so it needs a new package or a name that starts with Loop");
      }
    }
    return found;
  }

  private static boolean isVisible(CtClass type) {
    return isVisible(type.getModifiers());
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
