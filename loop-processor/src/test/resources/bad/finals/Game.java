import dev.loopsmith.*;

@LoopConfig
class Game {
  static class Open {}
  @Checksum Open aOpen; // aOpen: Game.aOpen cannot be hashed, because of the type Game.Open. Open is not final, so a subclass may hold more. Make it final, or abstract and sealed

  static sealed class Root {} static final class Leaf extends Root {}
  @Checksum Root aRoot; // aRoot: Game.aRoot cannot be hashed, because of the type Game.Root. Root is not final, so a subclass may hold more. Make it final, or abstract and sealed

  final class Inner {}
  @Checksum Inner aInner; // aInner: Game.aInner cannot be hashed, because of the type Game.Inner. Inner is an inner class, so it holds the object round it. Make it static

  private static final class Secret {}
  @Checksum Secret aSecret; // aSecret: Game.aSecret cannot be hashed, because of the type Game.Secret. The game's package cannot see Secret. Make it public

  static final class Box<T> {}
  @Checksum Box<?> aBox; // aBox: Game.aBox cannot be hashed, because of the type Game.Box<?>. Box is raw or has a wildcard. Give it exact type arguments

  static final class Cached { transient int hash; }
  @Checksum Cached aCached; // aCached: Game.aCached cannot be hashed, because of the type Game.Cached. Cached.hash is not final. Make it final, or in Kotlin a val

  static class Loose { private int x; } static final class Heir extends Loose {}
  @Checksum Heir aHeir; // aHeir: Game.aHeir cannot be hashed, because of the type Game.Heir. Loose.x is not final. Make it final, or in Kotlin a val

  static class Once { final int x = 1; } static final class Twice extends Once { final int x = 2; }
  @Checksum Twice aTwice; // aTwice: Game.aTwice cannot be hashed, because of the type Game.Twice. Once.x has the name of another field of the class. Rename one

  interface Constants { int x = 3; } static final class Both extends Once implements Constants {}
  @Checksum Both aBoth; // aBoth: Game.aBoth cannot be hashed, because of the type Game.Both. Once.x has the name of another field of the class. Rename one

  static final class Mute { private final int x; Mute(int x) { this.x = x; } long x() { return x; } static int getX() { return 0; } }
  @Checksum Mute aMute; // aMute: Game.aMute cannot be hashed, because of the type Game.Mute. Mute.x cannot be read from the game's package. Make it public, or add "public int x()" or getX(), with no checked exception

  static final class Risky { private final int x; Risky(int x) { this.x = x; } int x() throws Exception { return x; } }
  @Checksum Risky aRisky; // aRisky: Game.aRisky cannot be hashed, because of the type Game.Risky. Risky.x cannot be read from the game's package. Make it public, or add "public int x()" or getX(), with no checked exception

  @Checksum kit.Shut aShut; // aShut: Game.aShut cannot be hashed, because of the type kit.Shut. Shut.x cannot be read from the game's package. Make it public, or add "public int x()" or getX(), with no checked exception

  static final class Derived { final int x; final long twice; Derived(int x) { this.x = x; twice = 2L * x; } }
  @Checksum Derived aDerived; // aDerived: Game.aDerived cannot be hashed, because of the type Game.Derived. Derived has no constructor that takes exactly its fields and that the game's package can call. Add "public Derived(int x, long twice)"

  static final class Made { final int x; private Made(int x) { this.x = x; } }
  @Checksum Made aMade; // aMade: Game.aMade cannot be hashed, because of the type Game.Made. Made has no constructor that takes exactly its fields and that the game's package can call. Add "public Made(int x)"

  static final class Side { static final Side LEFT = new Side(), RIGHT = new Side(); }
  @Checksum Side aSide; // aSide: Game.aSide cannot be hashed, because of the type Game.Side. Side has constants and no fields, so a copy would be none of them. Make it an enum

  @SuppressWarnings("serial") static final class Dice extends java.util.Random {}
  @Checksum Dice aDice; // aDice: Game.aDice cannot be hashed, because of the type Game.Dice. Dice extends the platform's Random, whose fields differ between versions. Copy its values to a class that does not

  @Checksum java.util.UUID aUUID; // aUUID: Game.aUUID cannot be hashed, because of the type java.util.UUID. UUID belongs to the platform, whose fields differ between versions. Use the numbers, strings or list that it stands for

  @Checksum java.time.Duration aDuration; // aDuration: Game.aDuration cannot be hashed, because of the type java.time.Duration. Duration belongs to the platform, whose fields differ between versions. Use the numbers, strings or list that it stands for

  @Checksum java.time.LocalDate aLocalDate; // aLocalDate: Game.aLocalDate cannot be hashed, because of the type java.time.LocalDate. LocalDate belongs to the platform, whose fields differ between versions. Use the numbers, strings or list that it stands for

  @Checksum java.lang.StringBuilder aStringBuilder; // aStringBuilder: Game.aStringBuilder cannot be hashed, because of the type java.lang.StringBuilder. StringBuilder belongs to the platform, whose fields differ between versions. Use the numbers, strings or list that it stands for

  @Update void update() {}
}
