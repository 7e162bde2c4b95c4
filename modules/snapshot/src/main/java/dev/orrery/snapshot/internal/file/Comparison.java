package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Difference;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.SnapshotParts;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The first place in which two worlds differ.
 *
 * @param subject the object, resource or other thing that differs
 * @param field the path to the value within it, or empty
 * @param left the value in the first world
 * @param right the value in the second
 */
public record Comparison(String subject, String field, String left, String right) {
  private static final String NOTHING = "nothing";
  private static final int MAX_TEXT_LENGTH = 200;
  private static final Pattern COMPONENT = Pattern.compile("components\\[(\\d+)]\\.(?:fields\\.)?");

  /** Returns null if they do not differ. The caller has locked both worlds. */
  public static @Nullable Comparison first(
      SnapshotParts leftWorld, Image leftImage, SnapshotParts rightWorld, Image rightImage) {
    SaveSections left = new SaveSections(leftWorld, leftImage, Problems.ignoring(), false);
    SaveSections right = new SaveSections(rightWorld, rightImage, Problems.ignoring(), false);
    Comparison found = of(() -> "the clock", left.clock(), right.clock());
    Map<String, Iterable<Entry>> others = right.lists();
    for (Map.Entry<String, Iterable<Entry>> list : left.lists().entrySet()) {
      if (found == null) {
        Iterable<Entry> other = Objects.requireNonNull(others.get(list.getKey()));
        found = first(list.getKey(), list.getValue().iterator(), other.iterator());
      }
    }
    return found != null ? found : of(() -> "the random source", left.random(), right.random());
  }

  private static @Nullable Comparison first(
      String list, Iterator<Entry> left, Iterator<Entry> right) {
    while (left.hasNext() || right.hasNext()) {
      Entry here = left.hasNext() ? left.next() : null;
      Entry there = right.hasNext() ? right.next() : null;
      if (here == null
          || there == null
          || !Objects.equals(here.value().get("id"), there.value().get("id"))) {
        return new Comparison("the list of " + list, "", describe(here), describe(there));
      }
      Comparison found = of(here.subject(), here.value(), there.value());
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static @Nullable Comparison of(Supplier<String> subject, Value left, Value right) {
    Difference found = Difference.first(left, right);
    return found == null
        ? null
        : new Comparison(
            subject.get(), field(found.path(), left), text(found.left()), text(found.right()));
  }

  /** Turns a path in the file into one that names the user's own type and field. */
  private static String field(String path, Value entry) {
    Matcher component = COMPONENT.matcher(path);
    Value components = entry.get("components");
    if (components != null && component.lookingAt()) {
      Value type =
          Objects.requireNonNull(components.get(Integer.parseInt(component.group(1))).get("type"));
      return type.asText() + "." + path.substring(component.end());
    }
    return path.replaceFirst("^(data|fields)\\.", "");
  }

  private static String describe(@Nullable Entry entry) {
    return entry == null ? NOTHING : entry.subject().get() + " " + text(entry.value());
  }

  private static String text(@Nullable Value value) {
    String text = value == null ? NOTHING : value.toString();
    return text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) + "..." : text;
  }
}
