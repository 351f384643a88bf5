package dev.loopsmith.runtime.rewind.bytecode;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What a class's file declares. */
public final class ClassInfo {
  /** As in {@code game/Level$Boss}. */
  public final String name;

  public final Author author;
  final ClassFiles files;

  @Nullable ClassReader reader;
  int access;
  @Nullable String parent;
  String[] interfaces = {};
  final List<String> permitted = new ArrayList<>(0);
  final Set<String> annotations = new HashSet<>();
  final Map<String, FieldInfo> fields = new HashMap<>();
  final Map<String, MethodInfo> methods = new LinkedHashMap<>();

  @Nullable String sourceFile;

  /** Kotlin's map of inlined lines. */
  @Nullable String sourceMap;

  /** Null unless it is a member of another class. */
  @Nullable String outer;

  /** Null if source cannot name it. */
  @Nullable String simpleName;

  private final String javaName;
  private final boolean isOfKnownLibrary;
  private final Set<String> namesOfSupertypes = new HashSet<>();
  private @Nullable List<ClassInfo> supertypes;

  ClassInfo(ClassFiles files, String name, Author author) {
    this.files = files;
    this.name = name;
    this.author = author;
    javaName = name.replace('/', '.');
    isOfKnownLibrary = author == Author.LIBRARY && Authors.isKnownLibrary(name);
    simpleName = name.substring(name.lastIndexOf('/') + 1);
  }

  ClassInfo readFrom(ClassReader file) {
    reader = file;
    access = file.getAccess();
    parent = file.getSuperName();
    interfaces = file.getInterfaces();
    // Of the platform's, only the methods that a game's class may implement are of interest.
    if (author != Author.PLATFORM || isInterface()) {
      file.accept(new Declarations(this), ClassReader.SKIP_CODE);
    }
    return this;
  }

  public String javaName() {
    return javaName;
  }

  /** Returns its name without the package and the outer classes, if it has such a name. */
  public String shortName() {
    return simpleName == null ? name.substring(name.lastIndexOf('/') + 1) : simpleName;
  }

  public boolean isInterface() {
    return (access & Opcodes.ACC_INTERFACE) != 0;
  }

  public boolean isEnum() {
    return (access & Opcodes.ACC_ENUM) != 0;
  }

  public boolean isOfKnownLibrary() {
    return isOfKnownLibrary;
  }

  public boolean isKotlin() {
    return annotations.contains("Lkotlin/Metadata;");
  }

  public boolean has(Class<?> annotation) {
    return annotations.contains(Type.getDescriptor(annotation));
  }

  public @Nullable ClassInfo superclass() {
    return parent == null ? null : files.named(parent);
  }

  /** Returns itself, then its superclasses, then their interfaces. */
  public List<ClassInfo> supertypes() {
    if (supertypes == null) {
      List<ClassInfo> all = new ArrayList<>();
      for (ClassInfo each = this; each != null && !all.contains(each); each = each.superclass()) {
        all.add(each);
      }
      for (int index = 0; index < all.size(); index++) {
        for (String implemented : all.get(index).interfaces) {
          if (!all.contains(files.named(implemented))) {
            all.add(files.named(implemented));
          }
        }
      }
      supertypes = all;
    }
    return supertypes;
  }

  public boolean isA(String supertype) {
    if (namesOfSupertypes.isEmpty()) {
      for (ClassInfo each : supertypes()) {
        namesOfSupertypes.add(each.name);
      }
    }
    return namesOfSupertypes.contains(supertype);
  }

  /** Returns the subtypes of a sealed type. */
  public List<String> permitted() {
    return permitted;
  }

  public Collection<FieldInfo> fields() {
    return fields.values();
  }

  public Collection<MethodInfo> methods() {
    return methods.values();
  }

  public @Nullable MethodInfo declared(String method, String descriptor) {
    return methods.get(method + descriptor);
  }

  /** Returns the code that an object of this class runs, or null if that is the platform's. */
  public @Nullable MethodInfo resolve(String method, String descriptor) {
    MethodInfo found = null;
    for (ClassInfo each : supertypes()) {
      MethodInfo own = each.author == Author.PLATFORM ? null : each.declared(method, descriptor);
      if (own != null && !each.isInterface()) {
        return own;
      } else if (own != null && (found == null || each.isA(found.owner.name))) {
        found = own;
      } else if (own != null
          && found != null
          && found.isAbstract()
          && !found.owner.isA(each.name)) {
        found = own;
      }
    }
    return found;
  }

  /** Returns null for a field of the platform's. */
  public @Nullable FieldInfo field(String field, String descriptor) {
    for (ClassInfo each : supertypes()) {
      FieldInfo own = each.author == Author.PLATFORM ? null : each.fields.get(field + descriptor);
      if (own != null) {
        return own;
      }
    }
    return null;
  }

  /** Returns null for a local or anonymous class, or a member of one. */
  public @Nullable String canonicalName() {
    ClassInfo around = enclosing();
    String ofOuter = around == null ? null : around.canonicalName();
    if (simpleName == null || (around != null && ofOuter == null)) {
      return null;
    }
    return around == null ? javaName() : ofOuter + "." + simpleName;
  }

  /** Returns whether all classes in another's package may name it. */
  public boolean isVisibleBeside(ClassInfo other) {
    ClassInfo around = enclosing();
    return ((access & Opcodes.ACC_PUBLIC) != 0
            || ((access & Opcodes.ACC_PRIVATE) == 0 && packageName().equals(other.packageName())))
        && (around == null || around.isVisibleBeside(other));
  }

  private @Nullable ClassInfo enclosing() {
    return outer == null || outer.length() >= name.length() ? null : files.named(outer);
  }

  private String packageName() {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }
}
