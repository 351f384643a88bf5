package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.state.Item.Link;
import dev.loopsmith.runtime.rewind.state.Item.TableEntry;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes an image as lines of {@code path = value}, which show what a checksum counts and nothing
 * else. {@link Items} finds that, {@link Paths} says where it goes, and {@link ItemLines} spells
 * it. Any thread may use it.
 */
final class StateText {
  /** A link that has yet to be written. */
  private static final class Pending {
    final String holderPath;
    final Link link;

    /** Whether it is an element of a set, whose step says all that there is to say. */
    final boolean isNamedElement;

    Pending(String holderPath, Link link, boolean isNamedElement) {
      this.holderPath = holderPath;
      this.link = link;
      this.isNamedElement = isNamedElement;
    }
  }

  private final ItemLines lines;
  private final Appendable out;

  /** In place of recursion, since a chain may be as long as the state is large. */
  private final ArrayDeque<Pending> stack = new ArrayDeque<>();

  private StateText(ItemLines lines, Appendable out) {
    this.lines = lines;
    this.out = out;
  }

  static void write(Image image, Appendable out) throws IOException {
    Items items = new Items(image);
    Paths.assign(items);
    StateText text = new StateText(items.lines, out);
    for (Item root : items.roots) {
      text.writeItem(root, root.path);
      while (!text.stack.isEmpty()) {
        text.writeLink(text.stack.pop());
      }
    }
  }

  private void writeLink(Pending pending) throws IOException {
    Link link = pending.link;
    String path = PathText.join(pending.holderPath, link.step);
    Item item = link.target != null && link.target.home == link ? link.target : null;
    item = item == null ? lines.constantOf(link) : item;
    if (pending.isNamedElement) {
      out.append(line(path, "present"));
    } else if (item == null) {
      out.append(line(path, lines.textOf(link)));
    } else {
      writeItem(item, path);
    }
  }

  private void writeItem(Item item, String reachedBy) throws IOException {
    String path = item.hasPath() ? item.path : reachedBy;
    String heading = lines.headingOf(item);
    StringBuilder text =
        new StringBuilder(
            Paths.isAbridged(item)
                ? line(reachedBy, heading + " as " + path)
                : line(path, heading));
    lines.listNumbers(
        item.values, (step, value) -> text.append(line(PathText.join(path, step), value)));
    out.append(text);

    List<Pending> links = new ArrayList<>();
    item.links.forEach(link -> links.add(new Pending(path, link, false)));
    for (TableEntry entry : item.entries) {
      if (entry.name == null || entry.value == null) {
        links.add(new Pending(path, entry.key, entry.name != null));
      }
      if (entry.value != null) {
        links.add(new Pending(path, entry.value, false));
      }
    }
    for (int index = links.size() - 1; index >= 0; index--) {
      stack.push(links.get(index));
    }
  }

  private static String line(String path, String value) {
    return path + " = " + value + "\n";
  }
}
