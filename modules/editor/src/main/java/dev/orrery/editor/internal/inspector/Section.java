package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.widget.ComponentNames;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One component of each selected object: all of the same class, and the nth of that class.
 *
 * @param name such as {@code Collider}, or {@code Collider#2} for the second
 */
record Section(String name, Class<?> type, List<Member> members) {
  /** One object's component. */
  record Member(Document document, GameObject object, Object first) {
    /** A data component is a new record after each change. */
    Object component() {
      return first instanceof Record && object.isAlive() && object.world() == document.world()
          ? document.components(object).stream()
              .filter(first.getClass()::isInstance)
              .findFirst()
              .orElse(first)
          : first;
    }
  }

  /** Returns a section for each component of any of the objects, in the order of the first. */
  static List<Section> of(Document document, List<GameObject> objects) {
    Map<Class<?>, String> titles = new HashMap<>();
    Map<String, Section> byName = new LinkedHashMap<>();
    for (GameObject object : objects) {
      Map<Class<?>, Integer> seen = new HashMap<>();
      for (Object component : document.components(object)) {
        Class<?> type = UserClass.of(component);
        int ordinal = seen.merge(type, 1, Integer::sum);
        String name =
            titles.computeIfAbsent(type, same -> ComponentNames.of(document, type))
                + (ordinal == 1 ? "" : "#" + ordinal);
        byName
            .computeIfAbsent(name, same -> new Section(name, type, new ArrayList<>()))
            .members()
            .add(new Member(document, object, component));
      }
    }
    return List.copyOf(byName.values());
  }
}
