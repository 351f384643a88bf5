package dev.loopsmith.runtime.rewind.libraries;

/** artemis-odb, an entity library. */
final class Artemis extends Library {
  Artemis() {
    super("com.artemis.");
    fields(FieldRule.UNSAVED, "utils.Bag", "it");

    // All worlds of a thread share this cache of reflection.
    types(TypeRule.RESOURCE, "injection.InjectionCache");

    // Drawing may be the first to ask for a subscription, or for its list of entities.
    fields(FieldRule.UNHASHED, "AspectSubscriptionManager", "subscriptionMap subscriptions");
    fields(FieldRule.UNHASHED, "EntityManager", "entityBitVectors");
    fields(FieldRule.UNHASHED, "EntitySubscription", "entities");
  }
}
