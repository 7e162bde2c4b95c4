package dev.orrery.scene;

import dev.orrery.scene.Parts.Homing;
import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Spinner;
import dev.orrery.scene.Parts.Stop;
import dev.orrery.scene.Parts.Values;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.scene.spi.edit.SceneEditing.Place;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;

/** Makes seeded edits to a world, each with the way to undo it. */
final class RandomEdits {
  private final Rig rig;
  private final Random random;

  RandomEdits(Rig rig, long seed) {
    this.rig = rig;
    this.random = new Random(seed);
  }

  /** Makes one edit and returns its undo. */
  Runnable next() {
    GameObject object = rig.world.objectCount() == 0 ? null : any(rig.objects());
    return switch (object == null ? 0 : random.nextInt(11)) {
      case 0 -> created(rig.world.createObject("root" + random.nextInt(100)));
      case 1 ->
          created(
              rig.scenes
                  .prefab(
                      new AssetPath("prefabs/" + any(List.of("turret", "tank")) + ".prefab.json"))
                  .instantiate(object));
      case 2 ->
          created(
              rig.editing
                  .paste(
                      rig.editing.captureSubtrees(List.of(object)),
                      List.of(new Place(rig.editing.idOf(any(rig.objects())), Place.LAST)))
                  .get(0));
      case 3 -> delete(object);
      case 4 -> move(object);
      case 5 -> unpack(object);
      default -> change(object);
    };
  }

  /** Makes one edit that neither adds nor unpacks an instance. */
  void nextWithoutNewInstances() {
    GameObject object = any(rig.objects());
    switch (random.nextInt(12)) {
      case 0, 1 -> object.createChild("child");
      case 2 -> {
        if (object.parent() != null) {
          object.destroy();
        }
      }
      case 3 -> move(object);
      default -> change(object);
    }
  }

  private Runnable unpack(GameObject object) {
    GameObject root = rig.editing.instanceRootOf(object);
    if (root == null || random.nextBoolean()) {
      return change(object);
    }
    Fragment before = rig.editing.captureObjects(rig.editing.subtree(root));
    rig.prefabs.unpack(root, random.nextBoolean());
    return () -> rig.editing.apply(before);
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private Runnable created(GameObject object) {
    long id = rig.editing.idOf(object);
    return () -> rig.editing.find(id).destroy();
  }

  private Runnable delete(GameObject object) {
    Fragment before = rig.editing.captureSubtrees(List.of(object));
    List<Place> places = rig.editing.placesOf(List.of(object));
    object.destroy();
    return () -> rig.editing.restore(before, places);
  }

  private Runnable move(GameObject object) {
    long id = rig.editing.idOf(object);
    List<Place> places = rig.editing.placesOf(List.of(object));
    GameObject target = random.nextBoolean() ? object.parent() : any(rig.objects());
    for (GameObject above = target; above != null; above = above.parent()) {
      target = above == object ? null : target;
    }
    object.setParentKeepingLocal(target);
    Place last = rig.editing.placesOf(List.of(object)).get(0);
    rig.editing.move(
        List.of(object), List.of(new Place(last.parent(), random.nextInt(last.index() + 1))));
    return () -> rig.editing.move(List.of(rig.editing.find(id)), places);
  }

  private Runnable change(GameObject object) {
    Fragment before = rig.editing.captureObjects(List.of(object));
    GameObject other = any(rig.objects());
    List<Object> components = rig.editing.components(object);
    switch (random.nextInt(9)) {
      case 0 -> {
        object.setName(text());
        object.setEnabled(random.nextBoolean());
        object.addTag(new Tag("t" + random.nextInt(3)));
      }
      case 1 ->
          object
              .transform()
              .setPosition(bits(), bits(), bits())
              .rotateZ(random.nextFloat())
              .setScale(bits());
      case 2 -> object.add(Weapon.class).setEnabled(random.nextBoolean());
      case 3 -> rig.set(object, Weapon.class, "ammo", random.nextInt());
      case 4 -> rig.set(object, Spinner.class, "speed", bits());
      case 5 -> rig.set(object, Homing.class, "target", other.id());
      case 6 ->
          link(
              object.get(Links.class) == null ? object.add(Links.class) : object.get(Links.class),
              other);
      case 7 -> fill(object.add(Values.class));
      default -> {
        if (!components.isEmpty()) {
          rig.editing.remove(object, any(components));
        }
      }
    }
    if (random.nextBoolean()) {
      rig.prefabs.keepOverrides(List.of(object));
    }
    return () -> rig.editing.apply(before);
  }

  private void link(Links links, GameObject other) {
    List<Weapon> guns = other.components(Weapon.class);
    links.target = other;
    links.id = other.id();
    links.gun = guns.isEmpty() ? links.gun : any(guns);
    links.friends.add(other);
    links.grudges.put(other, random.nextInt());
    links.route.add(new Stop(new Vector3f(bits()), bits(), other));
  }

  private void fill(Values values) {
    values.tiny = (byte) random.nextInt();
    values.big = random.nextLong();
    values.single = bits();
    values.precise = Double.longBitsToDouble(random.nextLong());
    values.letter = (char) random.nextInt();
    values.text = random.nextBoolean() ? text() : null;
    values.matrix.rotateX(random.nextFloat());
    values.samples = new float[random.nextInt(40)];
    values.grid = new int[][] {{random.nextInt()}, null, {}};
    values.moods.add(any(List.of(Parts.Mood.values())));
    values.table.put(text(), List.of(random.nextLong()));
    values.table.put(text(), null);
    values.shape = new Parts.Circle(bits());
  }

  private float bits() {
    return Float.intBitsToFloat(random.nextInt());
  }

  private String text() {
    StringBuilder text = new StringBuilder();
    random
        .ints(random.nextInt(6), 0, random.nextBoolean() ? 128 : 65536)
        .forEach(c -> text.append((char) c));
    return text.toString();
  }
}
