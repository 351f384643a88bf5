package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.LoopRandom;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.played.Saved;
import dev.loopsmith.runtime.rewind.contents.Adjustments;
import dev.loopsmith.runtime.rewind.contents.Captures;
import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.Generators;
import dev.loopsmith.runtime.rewind.contents.JdkContents;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.libraries.Library;
import dev.loopsmith.runtime.rewind.types.Advice;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.HiddenFields;
import dev.loopsmith.runtime.rewind.types.Marks;
import dev.loopsmith.runtime.rewind.types.Resources;
import dev.loopsmith.runtime.rewind.types.Types;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Works out the layout of each class that one game's state has. For that loop's thread. */
class Layouts {
  private static final String PLATFORMS_OWN =
      "Its fields are the platform's own. Keep what it holds in a class or a collection of yours";

  private final Marks marks;
  private final Advice advice;
  private final Set<Class<?>> knownEnums;
  private final Predicate<Object> isGameOrPart;

  /** It is replaced and never changed, since any thread may spell a snapshot. */
  private volatile Map<Class<?>, Layout> byClass = new HashMap<>();

  private final Map<Class<?>, Layout> whenEntered = new HashMap<>();

  /** Resources may refer to each other in a circle. */
  private final Set<Object> resourcesInQuestion =
      Collections.newSetFromMap(new IdentityHashMap<>());

  Layouts(Marks marks, Advice advice, Predicate<Object> isGameOrPart, Set<Class<?>> knownEnums) {
    this.knownEnums = knownEnums;
    this.marks = marks;
    this.advice = advice;
    this.isGameOrPart = isGameOrPart;
  }

  Layout of(Object object) {
    Layout layout = ofClass(object);
    if (layout.yieldsToParts && isGameOrPart.test(object)) {
      return entered(object);
    }
    return layout.byObject == null ? layout : layout.byObject.apply(object);
  }

  /** Returns what holds for most objects of its class. Of a value, that is all there is to know. */
  Layout ofClass(Object object) {
    Layout layout = byClass.get(object.getClass());
    return layout == null ? learn(object) : layout;
  }

  /** Returns false for a class that no reading has met, and does not look into it. */
  boolean isKnownValue(Object object) {
    Layout layout = byClass.get(object.getClass());
    return layout != null && layout.kind == Layout.Kind.VALUE;
  }

  private synchronized Layout learn(Object object) {
    Layout layout;
    try {
      layout = make(object);
    } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
      layout = Layout.refused(advice.toOpen(object.getClass(), failure));
    }
    Map<Class<?>, Layout> more = new HashMap<>(byClass);
    more.put(object.getClass(), planned(layout, object.getClass()));
    byClass = more;
    return layout;
  }

  /** Returns that of an object that is entered whatever it extends, as the game is. */
  synchronized Layout entered(Object object) {
    return whenEntered.computeIfAbsent(
        object.getClass(),
        type -> {
          try {
            return planned(withFields(object, false), type);
          } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            return Layout.refused(advice.toOpen(type, failure));
          }
        });
  }

  boolean hasMet(Class<?> type) {
    return byClass.keySet().stream().anyMatch(type::isAssignableFrom);
  }

  Layout ofStatics(Class<?> type) {
    try {
      if (HiddenFields.areIn(type)) {
        return Layout.refused(Advice.TO_SHOW_FIELDS);
      }
      Fields fields = new Fields(FieldLists.declaredIn(type, true));
      Layout layout = Layout.of(Layout.Kind.ENTERED, fields, contentsOfStatics(type, fields));
      layout.plan = HashPlan.of(fields, false);
      return layout;
    } catch (RuntimeException | LinkageError failure) {
      return Layout.refused(advice.toOpen(type, failure));
    }
  }

  @Nullable Contents contentsOfStatics(Class<?> type, Fields fields) {
    return EnumConstants.of(type, fields, knownEnums);
  }

  private Layout planned(Layout layout, Class<?> type) {
    // Platforms compose functions of different parts.
    layout.plan = HashPlan.of(layout.fields, marks.isUnhashed(type) || Types.isComposed(type));
    return layout;
  }

  private Layout make(Object object) throws ReflectiveOperationException {
    Class<?> type = object.getClass();
    if (object instanceof Saved) {
      return Layout.of(Layout.Kind.ENTERED, Fields.NONE, JdkContents.OF_SAVED);
    } else if (object instanceof LoopRandom) {
      // Even if Random is unsaved, since this may be the loop's own.
      return Layout.of(Layout.Kind.ENTERED, Fields.NONE, contentsOfLoopRandom());
    }
    Marks.Word word = marks.on(type);
    if (word == Marks.Word.UNSAVED) {
      return Layout.opaque(Layout.Kind.UNSAVED);
    } else if (type.isArray()) {
      Primitive primitive = Primitive.of(type.getComponentType());
      return primitive == null
          ? Layout.of(Layout.Kind.ENTERED, Fields.NONE, JdkContents.OF_ARRAY)
          : Layout.ofArray(primitive);
    } else if (object instanceof Enum && !isPlainEnum(type)) {
      return withFields(object, false);
    } else if (Types.isValue(type) || type == Object.class) {
      return Layout.opaque(Layout.Kind.VALUE);
    }
    String refusal = Generators.refusalOf(object);
    refusal = refusal == null ? Resources.refusalOf(type) : refusal;
    if (refusal != null) {
      return Layout.refused(advice.toLeaveOut(type, refusal));
    } else if (Types.isOfPlatform(type)) {
      return ofPlatform(object);
    }
    return word == Marks.Word.SAVED ? withFields(object, true) : ofUnmarked(object);
  }

  Contents contentsOfLoopRandom() {
    return JdkContents.OF_RANDOM;
  }

  boolean isPlainEnum(Class<?> type) {
    return Types.isPlainValue(type);
  }

  @Nullable Contents contentsOf(Class<?> base, Object sample) {
    return JdkContents.of(base, sample);
  }

  @Nullable Contents capturesOf(Object composed) {
    return Captures.of(composed);
  }

  private Layout ofPlatform(Object object) throws ReflectiveOperationException {
    Class<?> type = object.getClass();
    // A component or a thread is named for the sake of its subclasses, which may have no names.
    boolean isWanted =
        marks.names(type)
            && !Types.isAny(type, name -> name.matches("java\\.(awt\\.Component|lang\\.Thread)"));
    if (Resources.baseOf(type) != null && !isWanted) {
      return Layout.opaque(Layout.Kind.HOSTED);
    } else if (!Types.isComposed(type)) {
      return withFields(object, true);
    }
    Layout ofClosed = Facilities.getIfPresent(() -> ofComposed(object));
    return ofClosed == null ? withFields(object, false) : ofClosed;
  }

  private Layout ofComposed(Object object) {
    if (object == Function.identity() || object == UnaryOperator.identity()) {
      return Layout.opaque(Layout.Kind.HOSTED);
    }
    Layout refused =
        Layout.refused(
            advice.toLeaveOut(
                object.getClass(),
                "The JDK composed it, as andThen does, and hides what it is made of. Write a lambda of your own that calls both"));
    Layout layout = Layout.opaque(Layout.Kind.ENTERED);
    layout.byObject =
        each -> {
          Contents captures = capturesOf(each);
          if (captures == null) {
            return refused;
          }
          Layout own = Layout.of(Layout.Kind.ENTERED, Fields.NONE, captures);
          own.plan = layout.plan;
          return own;
        };
    return layout;
  }

  /** Decides on a class of the game's or a library's, of which the game has said nothing. */
  private Layout ofUnmarked(Object object) throws ReflectiveOperationException {
    Class<?> type = object.getClass();
    Class<?> base = FieldLists.platformBaseOf(type);
    Class<?> resource = Resources.baseOf(type);
    if (resource != null && !Types.isMadeToHoldData(base)) {
      return ofResource(type, resource).yieldingToParts();
    }
    String suspicion = Resources.suspicionOf(type);
    if (suspicion != null) {
      return undecided(type, suspicion + ", so it may stand for something outside the heap");
    } else if (Types.hidesState(base) && contentsOf(base, object) == null) {
      return undecided(type, ownFieldsOnly(base));
    }
    return withFields(object, true);
  }

  private static String ownFieldsOnly(Class<?> base) {
    return "Its own fields can go back, but not what it inherits from "
        + base.getName()
        + ", so ticks must keep nothing there";
  }

  private Layout undecided(Class<?> type, String reason) {
    return Layout.refused(advice.toDecide(type, reason)).yieldingToParts();
  }

  /** A subclass is left out like its resource, unless that would hide something that can change. */
  private Layout ofResource(Class<?> type, Class<?> resource) {
    List<Field> own = new ArrayList<>();
    for (Class<?> each = type; each != null && each != resource; each = each.getSuperclass()) {
      own.addAll(FieldLists.declaredIn(each, false));
    }
    Layout leftOut = Layout.opaque(Layout.Kind.HOSTED);
    if (own.isEmpty()) {
      return leftOut;
    }
    Layout refused = undecided(type, ownFieldsOnly(resource));
    if (!own.stream().allMatch(FieldLists::isFinal)) {
      return refused;
    }
    Layout ofOwn = Layout.of(Layout.Kind.ENTERED, new Fields(own), null);
    leftOut.byObject = each -> leadsToState(Values.ofConstant(each, ofOwn)) ? refused : leftOut;
    return leftOut;
  }

  private boolean leadsToState(Values resource) {
    if (!resourcesInQuestion.add(resource.object)) {
      return false;
    }
    try {
      return Arrays.stream(resource.references, 0, resource.referenceCount)
          .anyMatch(held -> held != null && !isGameOrPart.test(held) && of(held).canChange());
    } finally {
      resourcesInQuestion.remove(resource.object);
    }
  }

  private Layout withFields(Object object, boolean mayBeValue) throws ReflectiveOperationException {
    Class<?> type = object.getClass();
    Class<?> base = FieldLists.platformBaseOf(type);
    Contents contents = contentsOf(base, object);
    if (base == type && contents == null && !Types.isGeometry(type) && !Types.isComposed(type)) {
      return Layout.refused(advice.toLeaveOut(type, PLATFORMS_OWN));
    } else if (HiddenFields.areIn(type)) {
      return Layout.refused(Advice.TO_SHOW_FIELDS);
    }
    return opened(object, contents, mayBeValue);
  }

  /** Returns that of an object which nothing is in the way of. */
  Layout opened(Object object, @Nullable Contents inherited, boolean mayBeValue)
      throws ReflectiveOperationException {
    Class<?> type = object.getClass();
    Library.prepareFor(type);
    Fields fields = Fields.of(type);
    Contents contents = inherited == null ? Adjustments.of(type) : inherited;
    contents = contents == null ? EnumConstants.of(object, fields, knownEnums) : contents;
    boolean isValue = mayBeValue && contents == null && fields.areConstant();
    return Layout.of(isValue ? Layout.Kind.VALUE : Layout.Kind.ENTERED, fields, contents);
  }
}
