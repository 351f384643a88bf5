package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import dev.loopsmith.runtime.rewind.types.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Goes through an image by the shortest ways, to say where what was not saved is. */
final class Survey {
  private static final int MOST_LISTED = 50;

  private final Image image;
  private final @Nullable Object sought;
  private Trace wayToSought = Trace.ofRoot("");

  // One for each field.

  private final Map<Object, String> leftOut = new LinkedHashMap<>();

  private final List<Trace> waysToRefused = new ArrayList<>();
  private final List<Values> refused = new ArrayList<>();
  private final Map<Class<?>, Boolean> partlySaved = new HashMap<>();
  private int objects;
  private long valueCount;

  Survey(Image image) {
    this(image, null);
  }

  private Survey(Image image, @Nullable Object sought) {
    this.image = image;
    this.sought = sought;
    IdentityHashMap<Object, Values> unvisited = image.byObject();
    Set<Object> entered = image.byObject().keySet();
    for (int root = 0; root < image.roots.count(); root++) {
      ArrayDeque<Values> work = new ArrayDeque<>();
      ArrayDeque<Trace> traces = new ArrayDeque<>();
      unvisited.remove(image.all[root].object);
      work.add(image.all[root]);
      traces.add(Trace.ofRoot(image.roots.name(root)));
      while (!work.isEmpty()) {
        Values values = work.remove();
        Trace trace = traces.remove();
        count(values, trace);
        for (int place = 0; place < values.referenceCount; place++) {
          Object object = values.isKept(place) ? null : values.references[place];
          Values next = object == null ? null : unvisited.remove(object);
          if (next != null) {
            work.add(next);
            traces.add(trace.toReference(values, place));
          } else if (object != null && !entered.contains(object)) {
            noteUnentered(object, trace.toReference(values, place));
          }
        }
      }
    }
  }

  /** Spells the shortest way to one of these objects, of which the roots are the first. */
  static String pathTo(Object object, Roots roots, Values[] all, int count) {
    String path = wayTo(object, new Image(roots, Arrays.copyOf(all, count), false)).toString();
    return path.isEmpty() ? "The game" : path;
  }

  static Trace wayTo(Object object, Image image) {
    return new Survey(image, object).wayToSought;
  }

  private void count(Values values, Trace trace) {
    if (values.object == sought) {
      wayToSought = trace;
    }
    noteInherited(values, trace);
    objects++;
    valueCount += values.numberCount + values.referenceCount;
    valueCount += values.elements == null ? 0 : Primitive.lengthOf(values.elements);
    if (values.layout.kind == Layout.Kind.REFUSED) {
      waysToRefused.add(trace);
      refused.add(values);
    }
  }

  private void noteUnentered(Object object, Trace trace) {
    if (object != SaveSlots.AS_IT_IS
        && !leftOut.containsKey(trace.field())
        && !image.roots.isValue(object)) {
      leftOut.put(trace.field(), trace + " (" + Spelling.ofType(object) + ")");
    }
  }

  List<Refusal> refusals() {
    return new Obstacles(image).listFrom(refused, waysToRefused);
  }

  /** Of a panel that is saved, for one, only the subclass's fields are. */
  private void noteInherited(Values values, Trace trace) {
    Class<?> type = values.object.getClass();
    if (partlySaved.computeIfAbsent(type, each -> values.layout.isPartlySaved(each))) {
      leftOut.putIfAbsent(
          Arrays.asList(trace.field(), type),
          (trace.toString().isEmpty() ? "the game" : trace)
              + " (what it inherits from "
              + FieldLists.platformBaseOf(type).getName()
              + ")");
    }
  }

  String summary() {
    StringBuilder text =
        new StringBuilder()
            .append(objects)
            .append(" objects with ")
            .append(valueCount)
            .append(" values. Left out: ");
    text.append(
        leftOut.isEmpty()
            ? "nothing"
            : leftOut.values().stream().limit(MOST_LISTED).collect(Collectors.joining(", ")));
    if (leftOut.size() > MOST_LISTED) {
      text.append(", and ").append(leftOut.size() - MOST_LISTED).append(" more");
    }
    return text.toString();
  }

  /** Names the class whose objects take the most memory. */
  static String largestOf(Node[] nodes, int count) {
    Map<String, Double> bytes = new HashMap<>();
    for (int index = 0; index < count; index++) {
      Node node = nodes[index];
      boolean isUncopied = node.elements == null && node.layout.isOfPrimitives();
      bytes.merge(
          Spelling.ofType(node.object),
          node.bytes() + (isUncopied ? node.layout.primitive().bytesOf(node.object) : 0),
          (some, more) -> some + more);
    }
    return Collections.max(bytes.keySet(), Comparator.comparing(bytes::get));
  }
}
