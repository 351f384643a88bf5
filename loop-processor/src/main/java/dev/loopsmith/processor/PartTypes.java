package dev.loopsmith.processor;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/**
 * The classes whose hooks some loop of this compilation calls. They are kept by name, across
 * rounds.
 */
final class PartTypes {
  private final Set<String> called = new HashSet<>();
  private final Set<String> declared = new HashSet<>();

  void add(Site site) {
    site.hierarchy().owners().forEach(type -> called.add(type.getQualifiedName().toString()));
    if (site.field() != null) {
      declared.add(site.element().getQualifiedName().toString());
    }
  }

  boolean isCalled(TypeElement type) {
    return called.contains(type.getQualifiedName().toString());
  }

  /** Returns the type of a part's field that could hold this class. */
  Optional<TypeElement> holderOf(Hierarchy hierarchy) {
    return hierarchy.owners().stream()
        .filter(type -> declared.contains(type.getQualifiedName().toString()))
        .findFirst();
  }
}
