package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.draw.Area;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.world.Transform;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CameraFollowingTest {
  @TempDir Path folder;
  private SpriteRig rig;

  @AfterEach
  void close() {
    rig.close();
  }

  private Camera camera;
  private Transform hero;

  @BeforeEach
  void open() {
    rig = new SpriteRig(folder, binder -> {});
    camera = rig.world.createObject("camera").add(Camera.class);
    camera.target = rig.world.createObject("hero");
    hero = camera.target.transform().setPosition(100, 50);
  }

  @Test
  void itJumpsToTheTargetFirstAndThenLags() {
    camera.followSeconds = 0.5f;
    camera.offsetY = 2;
    rig.steps(1);
    rig.world.present(0, 0);
    assertThat(rig.draw.view().x()).isEqualTo(100);
    assertThat(rig.draw.view().y()).isEqualTo(52);

    hero.translate(10, 0);
    assertThat(xAfter(30)).isCloseTo(106.32f, within(0.01f));

    camera.jumpToTarget();
    assertThat(xAfter(1)).isEqualTo(110);
  }

  @Test
  void itGlidesBetweenSteps() {
    rig.steps(1);
    hero.translate(8, 0);
    rig.steps(1);

    rig.world.present(0, 0.25f);

    assertThat(rig.draw.view().x()).isEqualTo(102);
  }

  @Test
  void itRestsWhileTheTargetIsInTheDeadZone() {
    camera.deadZoneWidth = 4;
    rig.steps(1);

    hero.translate(-1.5f, 0);
    assertThat(xAfter(1)).isEqualTo(100);
    hero.translate(-1.5f, 0);
    assertThat(xAfter(1)).isEqualTo(99);
  }

  @Test
  void itStopsAtItsBoundsAndStaysWhenTheTargetDies() {
    camera.bounds = new Area(0, 0, 110, 100);
    assertThat(xAfter(1)).isEqualTo(110 - 32);

    camera.target.destroy();
    assertThat(xAfter(1)).isEqualTo(110 - 32);
  }

  @Test
  void aRollbackTakesItBack() {
    camera.followSeconds = 1;
    rig.steps(1);
    hero.translate(10, 0);
    Snapshot before = rig.snapshots.capture();
    float first = xAfter(10);

    rig.snapshots.restore(before);

    assertThat(xAfter(10)).isEqualTo(first).isBetween(101f, 102f);
  }

  @Test
  void itCannotFollowItsOwnChild() {
    camera.target = camera.owner().createChild("child");

    assertThatThrownBy(() -> rig.steps(1)).rootCause().hasMessageContaining("an object of its own");
  }

  private float xAfter(int steps) {
    rig.steps(steps);
    rig.world.present(0, 1);
    return rig.draw.view().x();
  }

  @Test
  void theViewLosesTheSettingsOfACameraThatIsGone() {
    camera.bounds = new Area(0, 0, 200, 100);
    camera.pixelSnap = true;
    camera.pixelsPerUnit = 16;
    rig.steps(1);
    rig.world.present(0, 1);
    assertThat(rig.draw.view().bounds()).isEqualTo(camera.bounds);

    camera.setEnabled(false);
    rig.steps(1);
    rig.world.present(0, 1);

    assertThat(rig.draw.view().bounds()).isNull();
    assertThat(rig.draw.view().isPixelSnap()).isFalse();
    assertThat(rig.draw.view().pixelsPerUnit()).isZero();
  }
}
