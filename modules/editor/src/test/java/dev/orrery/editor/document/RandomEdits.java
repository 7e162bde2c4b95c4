package dev.orrery.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.TestGame.Follow;
import dev.orrery.editor.TestGame.Health;
import dev.orrery.editor.TestGame.Homing;
import dev.orrery.editor.TestGame.Hunter;
import dev.orrery.editor.TestGame.Lamp;
import dev.orrery.editor.TestGame.Mover;
import dev.orrery.editor.TestGame.Patrol;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.edit.PrefabEditing;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.joml.Vector2f;

/** Makes one command after another, of every kind, on whatever a document shows. */
final class RandomEdits {
  private static final List<Class<?>> TYPES =
      List.of(Mover.class, Lamp.class, Hunter.class, Patrol.class, Health.class, Homing.class);

  private final Document document;
  private final Commands commands;
  private final Random random;
  private int prefabs;

  RandomEdits(Document document, Random random) {
    this.document = document;
    this.commands = document.commands();
    this.random = random;
  }

  /** Makes an edit. One that is refused, as a cycle is, must change nothing. */
  void next() {
    String before = TestGame.text(document);
    try {
      edit();
    } catch (IllegalArgumentException | SceneException refused) {
      assertThat(refused.getMessage()).containsAnyOf("cycle", "already", "key", "itself");
      assertThat(TestGame.text(document)).isEqualTo(before);
    }
  }

  List<GameObject> some() {
    List<GameObject> all = new ArrayList<>(Walk.all(document));
    Collections.shuffle(all, random);
    return all.subList(0, Math.min(all.size(), 1 + random.nextInt(3)));
  }

  private void edit() {
    if (document.world().objectCount() < 2) {
      commands.create("first", document.port.prefabs().defaultParent());
      return;
    }
    GameObject object = some().get(0);
    GameObject parent = random.nextInt(3) == 0 ? null : some().get(0);
    switch (random.nextInt(19)) {
      case 0 -> commands.create("made " + random.nextInt(100), parent);
      case 1 -> commands.placePrefab(TestGame.TOWER, parent);
      case 2 -> commands.duplicate(some());
      case 3 -> commands.delete(some());
      case 4, 5 -> commands.reparent(some(), parent, random.nextInt(4));
      case 6 -> {
        commands.copy(some());
        commands.paste(parent);
      }
      case 7 -> commands.edit("Label", some(), this::relabel);
      case 8 -> drag(some());
      case 9 -> commands.addComponent(object, any(TYPES));
      case 10 ->
          document.components(object).stream()
              .skip(random.nextInt(2))
              .limit(1)
              .forEach(held -> commands.removeComponent(object, held));
      case 11 -> {
        if (!document.play().isActive()) {
          commands.makePrefab(some(), new AssetPath("made/" + prefabs++ + ".prefab.json"));
        }
      }
      case 12, 13, 14, 15 -> {
        if (!document.play().isActive()) {
          changeInstance();
        }
      }
      default -> document.components(object).forEach(held -> setField(object, held));
    }
  }

  /** Reverts or applies some overrides of an instance, unpacks it, or visits its prefab. */
  private void changeInstance() {
    PrefabCommands instances = document.port.prefabs();
    PrefabEditing editing = document.port.editing().prefabs();
    List<GameObject> roots =
        Walk.all(document).stream().filter(object -> document.prefabOf(object) != null).toList();
    if (roots.isEmpty()) {
      return;
    }
    List<GameObject> changed =
        roots.stream().filter(root -> !editing.overridesOfInstance(root).isEmpty()).toList();
    GameObject root = any(changed.isEmpty() ? roots : changed);
    List<PrefabOverride> overrides = new ArrayList<>(editing.overridesOfInstance(root));
    if (overrides.size() > 1 && random.nextBoolean()) {
      Collections.shuffle(overrides, random);
      overrides = overrides.subList(0, 1 + random.nextInt(overrides.size()));
    }
    List<AssetPath> targets = instances.applyTargets(overrides);
    switch (random.nextInt(6)) {
      case 0, 1 -> instances.revert(overrides);
      case 2, 3 -> {
        if (!targets.isEmpty()) {
          instances.apply(overrides, any(targets));
        }
      }
      case 4 -> instances.unpack(List.of(root), random.nextBoolean());
      default -> {
        String before = TestGame.text(document);
        instances.open(document.prefabOf(root));
        commands.edit("Label", some(), object -> object.setName("not saved"));
        instances.back();
        assertThat(TestGame.text(document)).isEqualTo(before);
      }
    }
  }

  private void relabel(GameObject object) {
    object.setName("name " + random.nextInt(100));
    object.setEnabled(random.nextInt(4) > 0);
    object.addTag(new Tag("tag " + random.nextInt(3)));
    object.setKey(random.nextBoolean() ? null : "k" + random.nextInt(4));
  }

  private void drag(List<GameObject> objects) {
    History.Group drag = document.history().group("Drag");
    for (int i = 0; i < 3; i++) {
      commands.edit(
          "Move",
          objects,
          object ->
              object
                  .transform()
                  .translate(random.nextFloat(), 1)
                  .rotateZ(random.nextFloat())
                  .setScale(0.5f + random.nextFloat(), random.nextBoolean() ? 1 : -1));
    }
    if (random.nextInt(4) == 0) {
      drag.cancel();
    }
    drag.close();
  }

  private void setField(GameObject object, Object component) {
    GameObject other = some().get(0);
    Property property = any(document.typeOf(component.getClass()).properties());
    Object value =
        switch (property.name()) {
          case "speed" -> random.nextFloat();
          case "laps", "points" -> 1 + random.nextInt(9);
          case "target" -> component instanceof Homing ? (Object) other.id() : other;
          case "order" -> new Follow(other);
          case "friends" -> new ArrayList<>(some());
          case "stops" -> List.of(new Vector2f(random.nextFloat(), 2));
          case "engine" -> other.get(Mover.class);
          default -> property.type().defaultValue();
        };
    commands.set(object, component, property, value);
  }

  private <T> T any(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
