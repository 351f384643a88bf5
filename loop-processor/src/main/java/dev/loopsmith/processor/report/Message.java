package dev.loopsmith.processor.report;

import dev.loopsmith.processor.model.Limits;
import java.util.Locale;
import javax.tools.Diagnostic;

/** Everything that the processor can say. Each says what is wrong, then what to write instead. */
public enum Message {
  NO_RUNTIME(
      "The generated loop needs the Loopsmith runtime. Add the dependency dev.loopsmith:loop-runtime, and in a named module \"requires dev.loopsmith.runtime;\""),
  RUNTIME_VERSION(
      "loop-processor is %s, but loop-runtime is %s. Use the same version of both, such as dev.loopsmith:loop-runtime:%1$s"),
  API_VERSION(
      "loop-processor is %s, but the loop-api on the compile path is %s. Use dev.loopsmith:loop-api:%1$s. If a plugin or a library brings in the other version, add that dependency yourself"),
  PROCESSORS_API_VERSION(
      "loop-processor is %s, but the loop-api on the processor path is %s. Put dev.loopsmith:loop-api:%1$s there, and no other version"),
  PRIVATE_CLASS("%s is private, so a loop in its package cannot call it. Remove \"private\""),
  NO_UPDATE(
      "%s has no @Update method, so its loop would do nothing. Add one, such as \"@Update void update(double seconds)\""),
  IMPLICIT_CLASS(
      "%s is in a compact source file, whose class no other file can name. Move it to a file of its own, or declare a class round the file's contents"),
  INTERNAL_ERROR(
      "Loopsmith's processor failed on %s. This is a bug in Loopsmith: please report it, with this class and these lines: %s"),
  UNRESOLVED(
      "No loop was generated for %s, because %s could not be resolved. Declare it, or add its jar to the class path"),

  OUT_OF_RANGE("%s is %s, but must be %s"),
  SKIPS_IGNORED("%s timing ignores maxFrameSkips. Remove it, or write timing = Timing.FRAME_SKIP"),
  FRAME_RATE_IGNORED(
      "FRAME_SKIP timing runs frames at the update rate, and ignores framesPerSecond. Remove it, or write timing = Timing.FIXED"),
  BLANK_STRATEGY("waitStrategy is blank. Remove it, or name a plugin or one of: %s"),
  STRATEGY_NEAR_MISS(
      "\"%s\" is not a built-in wait strategy. Did you mean \"%s\"? If it is a plugin's name, add @SuppressWarnings(\"loopsmith:wait-strategy\")"),
  NO_DESKTOP(
      "syncDisplay calls java.awt.Toolkit, which this module cannot see. Add \"requires java.desktop;\", or remove syncDisplay"),

  NAME_NOT_IDENTIFIER(
      "\"%s\" cannot be a class's name. Write a simple name with no package, such as \"%s\""),
  NAME_TAKEN(
      "The loop would be called %s, but that type already exists. Rename it, or choose another name with @LoopConfig(name = \"...\")"),
  NAME_SHARED(
      "The loop would be called %s, as the loop of %s is. Choose another name with @LoopConfig(name = \"...\")"),
  CANNOT_WRITE(
      "%s could not be written: %s. If an earlier build's copy is among the sources, delete it"),

  HOOK_WITHOUT_LOOP(
      "%s runs only if %s is a game or a part of one. Add @LoopConfig to it, or @LoopPart to a field of its type"),
  HOOK_BEYOND_PART(
      "%s will not run in a @LoopPart field of type %s, since the field's type decides which hooks there are. Declare the hook there, and override it here"),
  CHECKSUM_BEYOND_PART(
      "%s will not be hashed in a @LoopPart field of type %s, since the field's type decides which checksums there are. Declare a @Checksum method there, and override it here"),
  PART_BEYOND_PART(
      "%s will not be a part in a @LoopPart field of type %s, since the field's type decides which parts there are. Declare the field there, or call its hooks yourself"),
  FORGOTTEN_PART(
      "%s is not a part, so the hooks of %s will not run for it. Add @LoopPart, or if you call them yourself, @SuppressWarnings(\"loopsmith:part\")"),
  ALPHA_IS_NO_DELTA(
      "\"%s\" of %s is alpha, the progress into the next step from 0 to 1, and not a time. Rename it, or take a LoopTime and call frameSeconds()"),
  CHECKSUM_WITHOUT_VALUE("%s cannot be a checksum. Make it return a value and take no parameters"),
  CHECKSUM_NAME_SHARED(
      "%s has the name of another checksum, and a recording knows them by name. Rename one"),
  UNRECORDABLE_CHECKSUM(
      "%s cannot be hashed, because of the type %s. Use a primitive, a string or an enum, or a record, final class, sealed type, array or list of those that the game's package can see"),
  UNRECORDABLE_CLASS_IN_CHECKSUM("%s cannot be hashed, because of the type %s. %s"),
  UNHASHED_COMPONENT("%s. Until then, its @Checksum does nothing"),
  // Why a class cannot be recorded. Each ends a checksum's error, or the runtime's refusal.
  CLASS_NOT_VISIBLE("The game's package cannot see %s. Make it public"),
  CLASS_WITHOUT_ARGUMENTS("%s is raw or has a wildcard. Give it exact type arguments"),
  CLASS_INCOMPLETE(
      "%s needs %s, which is missing when the loop is written. Put it on the class path, or if it is generated, build it in another module"),
  PLATFORM_CLASS(
      "%s belongs to the platform, whose fields differ between versions. Use the numbers, strings or list that it stands for"),
  PLATFORM_SUPERCLASS(
      "%s extends the platform's %s, whose fields differ between versions. Copy its values to a class that does not"),
  CLASS_NOT_FINAL(
      "%s is not final, so a subclass may hold more. Make it final, or abstract and sealed"),
  KOTLIN_SUPERTYPE(
      "kapt does not show the subtypes of %s, even if it is sealed. Name a subtype instead, with a hook for each"),
  INNER_CLASS("%s is an inner class, so it holds the object round it. Make it static"),
  KNOWN_BY_IDENTITY(
      "%s has constants and no fields, so a copy would be none of them. Make it an enum"),
  OBJECT_WITH_STATE(
      "%s belongs to a Kotlin object, whose properties are not recorded. Use a data class"),
  FIELD_NOT_FINAL("%s is not final. Make it final, or in Kotlin a val"),
  FIELD_NAME_SHARED("%s has the name of another field of the class. Rename one"),
  FIELD_UNREADABLE(
      "%s cannot be read from the game's package. Make it public, or add \"public %s %s()\" or get%s(), with no checked exception"),
  NO_FULL_CONSTRUCTOR(
      "%s has no constructor that takes exactly its fields and that the game's package can call. Add \"public %1$s(%s)\""),
  PRIVATE_MEMBER("%s is private, so the loop cannot read it. Remove \"private\""),
  COMPONENT_PART(
      "%s is a record's component, whose field the loop cannot read. Make the record a class, or move the part to a field of the game"),
  INACCESSIBLE_MEMBER("%s cannot be reached from the package of %s. Make it public"),
  HIDDEN_FIELD(
      "%s is hidden by another field of that name, so the loop of %s cannot read it. Rename one"),
  INACCESSIBLE_PART("%s is a %3$s, which the package of %2$s cannot see. Make that type public"),
  COLLECTION_PART(
      "%s is a collection, and a part is one object. Remove @LoopPart, and go through the elements in a hook of your own"),
  PART_WITHOUT_HOOKS(
      "%s is declared as %3$s, which has no hooks. Declare the hooks on that type, or remove @LoopPart"),
  PART_CYCLE("%s would make %3$s a part of itself. Remove @LoopPart: a plain field can refer back"),
  PART_TOO_DEEP(
      "%s would be a part more than "
          + Limits.PART_DEPTH
          + " deep in %s, which is the limit. Hold it nearer to the game, or remove @LoopPart and call its hooks yourself"),
  TOO_LARGE(
      "The loop of %s would not fit in a class file. The limit is about 3,000 parts, or 1,000 if they have many hooks or are of different classes. Keep objects in a collection, and go through it in a hook of your own"),
  NO_INPUT(
      "%s takes no input. Add a parameter of the type that you send, as in \"@OnInput void on(Jump jump)\""),
  UNCHECKABLE_INPUT(
      "%s takes a %s, which the loop cannot check an input against. Take a class that the game's package can see and that has no type arguments, such as a record round it"),
  PRIVATE_HOOK("%s is private, so the loop cannot call it. Remove \"private\""),
  INACCESSIBLE_HOOK(
      "%s cannot be called from the package of %s. Make it public, or override it there"),
  INACCESSIBLE_OWNER(
      "%s is static in an interface that the package of %s cannot see. Make the interface public"),
  UNKNOWN_PARAMETER("The loop cannot supply \"%s %s\" to %s. A @%s method may take %s"),
  GAME_WITH_PART_TIME(
      "%s takes a LoopPartTime, but %s is the game and not a part. Take a LoopTime, whose of(part) gives a part's time"),
  REPEATED_PARAMETER("%s takes the %s twice. Remove \"%s\""),
  FOREIGN_LOOP(
      "%s takes a %s, but the loop of this class is %s. Take a dev.loopsmith.Loop instead"),
  LONG_WITHOUT_UNIT(
      "%s takes a long delta, but does not say in what unit. Write @Update(unit = TimeUnit.MILLISECONDS), or take \"double seconds\""),
  SAME_ORDER(
      "%s and %s both have order %d%s, and compilers differ on which comes first. Give one another order, as in @%s(order = %d)"),
  METRICS_OFF("%s would never run, because %s has metrics = false. Remove one or the other");

  private final String template;

  Message(String template) {
    this.template = template;
  }

  /** What is new about code that once compiled is a note, which {@code -Werror} lets pass. */
  Diagnostic.Kind kind() {
    return switch (this) {
      case HOOK_WITHOUT_LOOP,
          HOOK_BEYOND_PART,
          CHECKSUM_BEYOND_PART,
          UNHASHED_COMPONENT,
          PART_BEYOND_PART,
          FORGOTTEN_PART,
          ALPHA_IS_NO_DELTA ->
          Diagnostic.Kind.NOTE;
      case STRATEGY_NEAR_MISS -> Diagnostic.Kind.WARNING;
      default -> Diagnostic.Kind.ERROR;
    };
  }

  public String format(Object... arguments) {
    return String.format(Locale.ROOT, template, arguments);
  }
}
