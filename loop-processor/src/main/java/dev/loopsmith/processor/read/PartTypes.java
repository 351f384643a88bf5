package dev.loopsmith.processor.read;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/**
 * The classes whose hooks some loop of this compilation calls. They are kept by name, across
 * rounds.
 */
public final class PartTypes {
  private final Set<String> called = new HashSet<>();
  private final Set<String> declared = new HashSet<>();

  void add(OwnerSite site) {
    site.hierarchy().owners().forEach(type -> called.add(type.getQualifiedName().toString()));
    if (site.field() != null) {
      declared.add(site.element().getQualifiedName().toString());
    }
  }

  boolean isCalled(TypeElement type) {
    return called.contains(type.getQualifiedName().toString());
  }

  /** Returns whether some part's field could hold this class. It is asked of every class. */
  boolean couldHold(TypeElement type) {
    return !declared.isEmpty() && couldHold(type, new HashSet<>());
  }

  private boolean couldHold(TypeElement type, Set<TypeElement> seen) {
    return declared.contains(type.getQualifiedName().toString())
        || (seen.add(type)
            && Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .anyMatch(
                    supertype ->
                        supertype instanceof DeclaredType above
                            && couldHold((TypeElement) above.asElement(), seen)));
  }

  /** Returns the type of a part's field that could hold this class. */
  Optional<TypeElement> holderOf(Hierarchy hierarchy) {
    return hierarchy.owners().stream()
        .filter(type -> declared.contains(type.getQualifiedName().toString()))
        .findFirst();
  }
}
