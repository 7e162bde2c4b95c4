package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Only the outdated part of a global matrix is recomputed, which must never show. */
class StaleTransformTest {
  private final World world = Worlds.simulation();
  private final Random random = new Random(1);
  private final List<GameObject> objects = new ArrayList<>();

  @Test
  void globalsAreRightAfterAnyMixOfWritesReadsAndSteps() {
    for (int i = 0; i < 150; i++) {
      objects.add(i < 3 ? world.createObject("") : any().createChild(""));
    }
    for (int turn = 0; turn < 20_000; turn++) {
      GameObject object = any();
      switch (random.nextInt(12)) {
        case 0, 1, 2 -> object.transform().setPosition(number(), number(), number());
        case 3 -> object.transform().setPosition(number(), number());
        case 4 -> object.transform().rotateX(number()).translate(number(), 0);
        case 5 -> object.transform().translate(number(), 0).rotateZ(number());
        case 6 -> object.transform().setScale(random.nextFloat(0.9f, 1.1f), -1);
        case 7 -> reparent(object, any());
        case 8 -> world.update(1);
        default -> {
          Matrix4f global = object.transform().globalMatrix(new Matrix4f());
          assertThat(global.equals(product(object), 1e-2f)).as("turn %d", turn).isTrue();
        }
      }
    }
  }

  private GameObject any() {
    return objects.get(random.nextInt(objects.size()));
  }

  private float number() {
    return random.nextFloat(-2, 2);
  }

  private static void reparent(GameObject child, GameObject parent) {
    GameObject above = parent;
    while (above != null && above != child) {
      above = above.parent();
    }
    child.setParentKeepingLocal(above == null ? parent : null);
  }

  private static Matrix4f product(GameObject object) {
    Transform local = object.transform();
    return (object.parent() == null ? new Matrix4f() : product(object.parent()))
        .translate(local.position(new Vector3f()))
        .rotate(local.rotation(new Quaternionf()))
        .scale(local.scale(new Vector3f()));
  }
}
