package dev.orrery.editor.document;

import dev.orrery.world.GameObject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers copies whose names a sibling has: "coin" becomes "coin 2", and that one "coin 3". */
final class CopyNames {
  private static final Pattern NUMBERED = Pattern.compile("(.*[ _-])([1-9]\\d{0,8})");

  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> highest = new HashMap<>();

  private CopyNames(List<GameObject> siblings, Set<GameObject> copies) {
    siblings.stream().filter(other -> !copies.contains(other)).forEach(o -> take(o.name()));
  }

  /** Copies without a name stay so. */
  static void number(List<GameObject> copies) {
    Set<GameObject> all = new HashSet<>(copies);
    Map<@Nullable GameObject, CopyNames> byParent = new HashMap<>();
    for (GameObject copy : copies) {
      byParent
          .computeIfAbsent(
              copy.parent(),
              parent ->
                  new CopyNames(parent == null ? copy.world().roots() : parent.children(), all))
          .rename(copy);
    }
  }

  private void rename(GameObject copy) {
    String name = copy.name();
    if (!name.isEmpty() && taken.contains(name)) {
      Matcher numbered = NUMBERED.matcher(name);
      String stem = numbered.matches() ? numbered.group(1) : name + " ";
      copy.setName(stem + (highest.getOrDefault(stem, 1) + 1));
    }
    take(copy.name());
  }

  private void take(String name) {
    taken.add(name);
    Matcher numbered = NUMBERED.matcher(name);
    if (numbered.matches()) {
      highest.merge(numbered.group(1), Integer.parseInt(numbered.group(2)), Math::max);
    }
  }
}
