package dev.orrery.scene.internal.write;

import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.spi.json.Fields;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Counts one object's components as the reader will, to tell which ids the file has to state. */
final class ComponentIdCounter {
  private final Map<String, Integer> last = new HashMap<>(4);

  /** Counts an id that the reader will know by now. */
  void count(String type, int id) {
    last.put(type, ComponentIds.last(last.getOrDefault(type, 0), id));
  }

  /** Counts the next listed component, and returns whether its id must be stated. */
  boolean next(String type, ComponentOrigin component) {
    boolean stated = component.statesId || component.id != last.getOrDefault(type, 0) + 1;
    count(type, component.id);
    return stated;
  }

  /**
   * Writes the last ids that the listed components do not show.
   *
   * @param fromFile what the file gave, by type
   * @param gone the last counted id, by type, of the components that have gone since
   */
  void writeLastIds(Map<String, Integer> fromFile, Map<String, Integer> gone, Fields out) {
    if (fromFile.isEmpty() && gone.isEmpty()) {
      return;
    }
    Map<String, Integer> all = new TreeMap<>(fromFile);
    gone.forEach((type, id) -> all.merge(type, id, Math::max));
    Fields ids = new Fields();
    all.forEach(
        (type, id) -> {
          if (id > last.getOrDefault(type, 0)) {
            ids.put(type, id);
          }
        });
    out.putUnlessEmpty(Key.LAST_IDS.text, ids.build());
  }
}
