package dev.orrery.editor.internal.check;

import dev.orrery.scene.property.PropertyType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the annotations of each type once. It holds the game's classes until it is cleared. */
public final class Rules {
  private final Map<PropertyType, ClassRules> known = new HashMap<>();

  /** Returns the hints of a class's or record's field, by its index among the properties. */
  public Hints hints(PropertyType type, int index) {
    return of(type).hints.get(index);
  }

  /** Lists the annotations that do not fit, in these types and in all that their fields hold. */
  public List<String> mistakesIn(List<PropertyType> types) {
    Set<String> mistakes = new LinkedHashSet<>();
    Set<PropertyType> seen = new HashSet<>();
    Deque<PropertyType> waiting = new ArrayDeque<>(types);
    while (!waiting.isEmpty()) {
      PropertyType type = waiting.remove();
      if (seen.add(type)) {
        switch (type.kind()) {
          case RECORD, CLASS -> {
            mistakes.addAll(of(type).mistakes);
            type.properties().forEach(property -> waiting.add(property.type()));
          }
          case VARIANT -> waiting.addAll(type.variants());
          case MAP -> waiting.addAll(List.of(type.key(), type.element()));
          case ARRAY, LIST, SET, CODED -> waiting.add(type.element());
          default -> {}
        }
      }
    }
    return List.copyOf(mistakes);
  }

  ClassRules of(PropertyType type) {
    return known.computeIfAbsent(type, ClassRules::new);
  }

  void clear() {
    known.clear();
  }
}
