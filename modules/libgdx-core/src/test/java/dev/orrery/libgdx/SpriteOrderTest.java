package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.libgdx.SpriteRig.Shown;
import dev.orrery.snapshot.Snapshot;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpriteOrderTest {
  @TempDir Path folder;
  private SpriteRig rig;

  @AfterEach
  void close() {
    rig.close();
  }

  @BeforeEach
  void open() {
    rig = new SpriteRig(folder, binder -> {});
  }

  @Test
  void aSpriteThatARollbackRevivesHasItsOldPlace() {
    Sprite under = rig.sprite("under");
    rig.sprite("over");
    rig.steps(1);
    Snapshot alive = rig.snapshots.capture();
    under.owner().destroy();
    rig.sprite("newer");
    rig.steps(1);

    rig.snapshots.restore(alive);

    assertThat(rig.snapshots.checksum()).isEqualTo(alive.checksum());
    assertThat(rig.shown()).extracting(Shown::image).containsExactly("under", "over");
  }

  @Test
  void theOrderReachesAnotherWorldThoughSlotsWereReused() {
    Sprite gone = rig.sprite("gone");
    rig.sprite("old");
    rig.steps(1);
    gone.owner().destroy();
    rig.steps(1);
    rig.sprite("new");
    rig.steps(1);

    try (SpriteRig other = new SpriteRig(folder, binder -> {})) {
      other.snapshots.restore(rig.snapshots.capture().toBytes());
      assertThat(other.shown()).extracting(Shown::image).containsExactly("old", "new");
    }
  }

  @Test
  void sortedSpritesGoFromTheTopDownOverTheOthersOfTheirLayer() {
    sorted("higher layer", 9).layer = 1;
    sorted("low", -2);
    sorted("tall", 1).sortOffset = -4;
    sorted("first of two", 0);
    sorted("second of two", -0f);
    sorted("high", 3);
    rig.sprite("ground");
    rig.steps(1);

    assertThat(rig.shown())
        .extracting(Shown::image)
        .containsExactly(
            "ground", "high", "first of two", "second of two", "low", "tall", "higher layer");
  }

  @Test
  void aLabelIsAtItsObjectAndCoversTheSpritesOfItsLayer() {
    TextLabel label = rig.world.createObject("sign").add(TextLabel.class);
    label.text = "I";
    label.size = 1;
    Sprite board = rig.sprite("board");
    label.ownerTransform().setPosition(10, 0);
    board.ownerTransform().setPosition(10, 0);
    rig.draw.setTrackingOwners(true);
    rig.steps(1);
    rig.world.present(0, 1);

    assertThat(new Java2dRenderer().objectsAt(rig.draw, rig.draw.view(), 640, 360, 420, 180, 1))
        .containsExactly(label.owner(), board.owner());
  }

  private Sprite sorted(String name, float y) {
    Sprite sprite = rig.sprite(name);
    sprite.sortByY = true;
    sprite.owner().transform().setPosition(0, y);
    return sprite;
  }
}
