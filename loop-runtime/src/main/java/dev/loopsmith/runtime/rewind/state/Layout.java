package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Contents;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Types;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What becomes of the objects of one class: whether they are entered, and what they hold. */
public final class Layout {
  public enum Kind {
    ENTERED,
    /** It cannot change, so only references to it are kept. */
    VALUE,
    /** It is a resource, and is left out unless it is the game or a part. */
    HOSTED,
    UNSAVED,
    REFUSED
  }

  public final Kind kind;
  public final Fields fields;
  public final @Nullable Contents contents;

  /** For an array of primitives, their type. */
  private final @Nullable Primitive primitive;

  /** For a class that is refused, why, and the fix. */
  public final String refusal;

  /** Whether its contents must wait until the other objects have been restored. */
  final boolean isKeyed;

  private boolean hasPromisedOrder;

  // These five are set as it is made.
  /** Whether it cannot change, and is entered only so that a view can show its fields. */
  boolean isConstant;

  /** Whether, in a view, it has nothing but final fields. What those hold may still change. */
  public boolean isRecordLike;

  /** Null if checksums and verifying look at everything. */
  public @Nullable HashPlan plan;

  /** Whether such an object is entered after all, if it is the game or a part. */
  boolean yieldsToParts;

  /** Null unless the objects of the class differ in what becomes of them. */
  @Nullable Function<Object, Layout> byObject;

  /** Null until the state is first hashed. */
  ValueHashes.@Nullable OfClass hashing;

  private Layout(
      Kind kind,
      Fields fields,
      @Nullable Contents contents,
      @Nullable Primitive primitive,
      String refusal) {
    this.kind = kind;
    this.fields = fields;
    this.contents = contents;
    this.primitive = primitive;
    this.refusal = refusal;
    isKeyed = contents != null && contents.order() != Contents.Order.GIVEN;
    hasPromisedOrder = contents == null || contents.hasPromisedOrder();
  }

  static Layout of(Kind kind, Fields fields, @Nullable Contents contents) {
    Layout layout = new Layout(kind, fields, contents, null, "");
    if (contents != null && contents.mayPromiseOrder()) {
      Layout ordered = new Layout(kind, fields, contents, null, "");
      ordered.hasPromisedOrder = true;
      layout.byObject =
          object -> {
            ordered.plan = layout.plan;
            return contents.hasPromisedOrder(object) ? ordered : layout;
          };
    }
    return layout;
  }

  static Layout opaque(Kind kind) {
    return of(kind, Fields.NONE, null);
  }

  static Layout ofArray(Primitive primitive) {
    return new Layout(Kind.ENTERED, Fields.NONE, null, primitive, "");
  }

  static Layout refused(String refusal) {
    return new Layout(Kind.REFUSED, Fields.NONE, null, null, refusal);
  }

  Layout yieldingToParts() {
    yieldsToParts = true;
    return this;
  }

  /** Returns whether a reading goes on to such an object, if only to refuse it. */
  boolean isFollowed() {
    return kind == Kind.ENTERED || kind == Kind.REFUSED;
  }

  boolean canChange() {
    return isFollowed() && !isConstant;
  }

  boolean isOfPrimitives() {
    return primitive != null;
  }

  /** Returns whether the class inherits state from the platform which is left alone. */
  public boolean isPartlySaved(Class<?> type) {
    return kind == Kind.ENTERED
        && contents == null
        && !type.isArray()
        && !Types.isOfPlatform(type)
        && Types.hidesState(FieldLists.platformBaseOf(type));
  }

  boolean canBeBatched() {
    return contents == null && fields.canRefresh();
  }

  /** Returns how many of an object's references are in the same places on every JVM. */
  int orderedReferences(int all) {
    return contents == null || hasPromisedOrder
        ? all
        : fields.ofReferences.length + contents.headLength();
  }

  /** Returns how many of an object's references count in a checksum. */
  int hashedReferences(int all) {
    return contents == null || contents.isHashed() ? all : fields.ofReferences.length;
  }

  public Primitive primitive() {
    return Objects.requireNonNull(primitive);
  }

  public void read(Object object, SlotBuffer slots) {
    fields.read(object, slots.beginSaving());
    if (contents != null) {
      contents.transfer(object, slots);
    }
  }
}
