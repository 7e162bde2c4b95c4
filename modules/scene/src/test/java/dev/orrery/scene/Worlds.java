package dev.orrery.scene;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.CollectionTags;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Compares worlds. */
final class Worlds {
  private Worlds() {}

  /** Describes a world by walking it, with no use of ids, prefabs or the scene writer. */
  static List<String> describe(Rig rig) {
    List<GameObject> all = rig.objects();
    Encoder encoder =
        new Encoder(
            (type, target) -> {
              if (target instanceof Component c) {
                return c.isAlive()
                    ? Value.of(all.indexOf(c.owner()) + ":" + c.owner().components().indexOf(c))
                    : Value.NULL;
              }
              int index = all.indexOf(target instanceof Long id ? rig.world.find(id) : target);
              return index < 0 ? Value.NULL : Value.of(index);
            },
            new Problems(""),
            CollectionTags.basic(),
            null);
    List<String> lines = new ArrayList<>();
    for (GameObject o : all) {
      Vector3f p = o.transform().position(new Vector3f());
      Vector3f s = o.transform().scale(new Vector3f());
      Quaternionf q = o.transform().rotation(new Quaternionf());
      lines.add(
          List.of(
                  all.indexOf(o.parent()),
                  o.name(),
                  o.tags(),
                  o.isEnabled(),
                  p.x,
                  p.y,
                  p.z,
                  s.x,
                  q.z,
                  q.w)
              + o.key());
      for (Object c : rig.editing.components(o)) {
        boolean enabled = !(c instanceof Component instance) || instance.isEnabled();
        lines.add(
            c.getClass() + " " + enabled + encoder.encode(rig.editing.typeOf(c.getClass()), c));
      }
    }
    return lines;
  }

  /**
   * Describes each object by the editor's ids, with its components sorted. It leaves out the order
   * of children and components, since those of a prefab come first.
   */
  static Map<Long, String> describeById(Rig rig) {
    Encoder encoder =
        new Encoder(
            (type, target) -> {
              GameObject object =
                  target instanceof Component c
                      ? (c.isAlive() ? c.owner() : null)
                      : target instanceof Long id ? rig.world.find(id) : (GameObject) target;
              return object == null || !object.isAlive()
                  ? Value.NULL
                  : Value.of(
                      rig.editing.idOf(object)
                          + (target instanceof Parts.Weapon gun ? ":" + gun.ammo : ""));
            },
            new Problems(""),
            CollectionTags.basic(),
            null);
    Map<Long, String> all = new TreeMap<>();
    for (GameObject o : rig.objects()) {
      Stream<String> components =
          rig.editing.components(o).stream()
              .map(
                  c ->
                      (!(c instanceof Component instance) || instance.isEnabled())
                          + " "
                          + encoder.encode(rig.editing.typeOf(c.getClass()), c));
      all.put(
          rig.editing.idOf(o),
          List.of(
                  o.parent() == null ? 0 : rig.editing.idOf(o.parent()),
                  o.name(),
                  o.tags(),
                  o.isEnabled(),
                  o.transform().x(),
                  components.sorted().toList())
              .toString());
    }
    return all;
  }
}
