package dev.orrery.scene.internal.origin;

import com.google.common.base.Splitter;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Key;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The ids and overrides of one object, as a saved game writes them: {@code position
 * name;Gun,2,2,ammo}. First come the object's overridden keys, and then for each component its
 * type, its id, its id in the prefab, and its overridden fields and marks.
 *
 * @param keys the {@link Key#bit bits} of the overridden keys
 * @param components in the object's order, or none if counting them gives all that there is to know
 */
public record SavedComponents(int keys, List<SavedComponents.Entry> components) {
  public static final SavedComponents DEFAULT = new SavedComponents(0, List.of());

  /** One component. Its id is 0 if it was never saved in a scene. */
  public record Entry(String type, int id, int prefabId, Set<String> names) {}

  /** Throws {@link IllegalArgumentException} for text that {@link #text} cannot have written. */
  public static SavedComponents parse(String text) {
    if (text.isEmpty()) {
      return DEFAULT;
    }
    List<String> parts = Splitter.on(';').splitToList(text);
    Set<String> names = words(parts.get(0));
    List<Entry> components = new ArrayList<>();
    for (String part : parts.subList(1, parts.size())) {
      List<String> items = Splitter.on(',').splitToList(part);
      if (items.size() != 4
          || !items.get(1).matches("\\d{1,6}")
          || !items.get(2).matches("\\d{1,6}")) {
        throw new IllegalArgumentException(
            "Expected the details of a component, such as \"Gun,2,2,ammo\", but found "
                + Value.of(part).brief()
                + ".");
      }
      components.add(
          new Entry(
              URLDecoder.decode(items.get(0), StandardCharsets.UTF_8),
              Integer.parseInt(items.get(1)),
              Integer.parseInt(items.get(2)),
              words(items.get(3))));
    }
    return new SavedComponents(
        Key.FIELDS.stream().filter(key -> names.contains(key.text)).mapToInt(key -> key.bit).sum(),
        components);
  }

  private static Set<String> words(String text) {
    return Set.copyOf(Splitter.on(' ').omitEmptyStrings().splitToList(text));
  }

  public String text() {
    if (equals(DEFAULT)) {
      return "";
    }
    StringBuilder text =
        new StringBuilder(
            Key.FIELDS.stream()
                .filter(key -> (keys & key.bit) != 0)
                .map(key -> key.text)
                .collect(Collectors.joining(" ")));
    for (Entry one : components) {
      text.append(';').append(URLEncoder.encode(one.type(), StandardCharsets.UTF_8));
      text.append(',').append(one.id()).append(',').append(one.prefabId());
      text.append(',').append(String.join(" ", new TreeSet<>(one.names())));
    }
    return text.toString();
  }
}
