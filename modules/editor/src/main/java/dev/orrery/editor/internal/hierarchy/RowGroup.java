package dev.orrery.editor.internal.hierarchy;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.port.DocumentPort;
import dev.orrery.editor.internal.widget.ComponentNames;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Siblings that share one row of the tree: many alike objects that game code made, such as
 * particles. Any other object is a group of one.
 */
record RowGroup(Key key, List<GameObject> members) {
  /** What the members have in common: the id of their parent, or 0, and their label. */
  record Key(long parent, String label) {}

  private static final int MIN_MEMBERS = 8;
  private static final Key ALONE = new Key(0, "");

  /** Keeps the siblings' order, with the groups after all others, where they move no other row. */
  static List<RowGroup> among(List<GameObject> siblings, Document document) {
    DocumentPort port = Internals.of(document);
    Map<String, List<GameObject>> alike = new TreeMap<>();
    for (GameObject object : siblings) {
      if (object.firstChild() == null && port.isSpawned(object)) {
        alike.computeIfAbsent(labelOf(object, document), label -> new ArrayList<>()).add(object);
      }
    }
    alike.values().removeIf(members -> members.size() < MIN_MEMBERS);
    Set<GameObject> folded =
        alike.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    List<RowGroup> groups = new ArrayList<>();
    for (GameObject object : siblings) {
      if (!folded.contains(object)) {
        groups.add(new RowGroup(ALONE, List.of(object)));
      }
    }
    alike.forEach(
        (label, members) -> {
          GameObject parent = members.get(0).parent();
          groups.add(
              new RowGroup(new Key(parent == null ? 0 : document.idOf(parent), label), members));
        });
    return groups;
  }

  /** What a game spawns in bulk has no names, so its components have to tell it apart. */
  static String labelOf(GameObject object, Document document) {
    List<Object> components = object.name().isEmpty() ? document.components(object) : List.of();
    return components.isEmpty()
        ? Widgets.nameOf(object)
        : components.stream()
            .map(held -> ComponentNames.of(document, UserClass.of(held)))
            .collect(Collectors.joining(", ", "(", ")"));
  }
}
