package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.orrery.draw.Region;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.Scenes;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteAnimatorTest {
  @TempDir Path folder;
  private SpriteRig rig;

  @AfterEach
  void close() {
    rig.close();
  }

  static final class Listener extends Component {
    final List<String> heard = new ArrayList<>();
    String next = "";

    @OnMessage
    void on(AnimationEvent event) {
      heard.add(event.clip() + "." + event.name());
    }

    @OnMessage
    void on(AnimationFinished finished) {
      heard.add(finished.clip() + " finished");
      if (!next.isEmpty()) {
        owner().getDown(SpriteAnimator.class).play(next);
      }
    }
  }

  private SpriteAnimator animator;
  private Listener listener;

  @BeforeEach
  void open() throws IOException {
    rig = new SpriteRig(folder, binder -> ComponentBinder.on(binder).noUpdate(Listener.class));
    rig.writeImage("sheet.png", 4, new int[4]);
    Sprite sprite = rig.sprite("sheet.png");
    sprite.region = new Region(0, 0, 1, 1);
    animator = sprite.owner().add(SpriteAnimator.class);
    listener = rig.world.createObject("hero").add(Listener.class);
    sprite.owner().setParent(listener.owner());
  }

  @ParameterizedTest
  @CsvSource({"LOOP, 1231231", "ONCE, 1233333", "PING_PONG, 1232123"})
  void aClipShowsItsFramesInTheOrderOfItsMode(SpriteClip.Mode mode, String cells) {
    play(SpriteClip.of("run", 60).withFrames(1, 0).withMode(mode));

    assertThat(cells(7)).isEqualTo(cells);
  }

  @Test
  void everyFrameLastsAsManyStepsAndPlayingAgainDoesNotRestart() {
    play(SpriteClip.of("run", 20));
    assertThat(cells(4)).isEqualTo("0001");

    animator.play("run");
    assertThat(cells(9)).isEqualTo("112223330");

    cells(3);
    animator.restart("run");
    assertThat(cells(4)).isEqualTo("0001");
  }

  @Test
  void aLongStepSkipsNoEvent() {
    play(SpriteClip.of("run", 10).withEvent(0, "left").withEvent(2, "right"));
    rig.steps(1);

    rig.world.update(0.65f);

    assertThat(listener.heard).containsExactly("run.left", "run.right", "run.left", "run.right");
  }

  @Test
  void aHandlerMayPlayTheNextClip() {
    animator.clips.add(SpriteClip.of("idle", 60).withFrames(3, 1));
    listener.next = "idle";
    play(SpriteClip.of("hit", 60).withFrames(0, 2).withMode(SpriteClip.Mode.ONCE));

    assertThat(cells(5)).isEqualTo("01333");
    assertThat(listener.heard).containsExactly("hit finished");
    assertThat(animator.isFinished()).isFalse();
  }

  @Test
  void aRollbackReplaysTheSameFramesAndEvents() {
    play(SpriteClip.of("run", 25).withMode(SpriteClip.Mode.PING_PONG).withEvent(1, "step"));
    rig.steps(11);
    Snapshot before = rig.snapshots.capture();
    String first = cells(20);
    long checksum = rig.snapshots.checksum();

    rig.snapshots.restore(before);

    assertThat(cells(20)).isEqualTo(first);
    assertThat(rig.snapshots.checksum()).isEqualTo(checksum);
  }

  @Test
  void aSceneNeedOnlyNameAClipAndItsSpeed() throws IOException {
    listener.owner().destroy();
    Files.writeString(
        folder.resolve("a.scene.json"),
        """
        {"format": "orrery-scene", "version": 1, "objects": [{"id": 1, "name": "coin", "components": [
          {"$type": "Sprite", "texture": "sheet.png", "region": {"width": 1, "height": 1}},
          {"$type": "orrery.SpriteAnimator", "clip": "spin", "clips": [{"name": "spin", "framesPerSecond": 60}]}
        ]}]}
        """);

    assertThat(rig.world.module(Scenes.class).load(new AssetPath("a.scene.json")).problems())
        .isEmpty();
    assertThat(cells(5)).isEqualTo("01230");
  }

  @Test
  void anUnknownClipIsRefusedWithTheNamesOfTheOthers() {
    play(SpriteClip.of("run", 1));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> animator.play("ran"))
        .withMessageContainingAll("\"ran\"", "[run]");
  }

  private void play(SpriteClip clip) {
    animator.clips.add(clip);
    animator.play(clip.name());
  }

  /** Steps, and returns the cell that shows after each step. */
  private String cells(int steps) {
    StringBuilder cells = new StringBuilder();
    for (int i = 0; i < steps; i++) {
      rig.steps(1);
      cells.append(rig.shown().get(0).region().x());
    }
    return cells.toString();
  }

  @Test
  void aClipRefusesNegativeNumbers() {
    SpriteClip run = SpriteClip.of("run", 12);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> SpriteClip.of("run", -1))
        .withMessage("The frame rate in the clip \"run\" cannot be -1.0. Give 0 or more.");
    assertThatIllegalArgumentException().isThrownBy(() -> run.withFrames(-1, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> run.withFrames(0, -2));
    assertThatIllegalArgumentException().isThrownBy(() -> run.withEvent(-1, "step"));
  }
}
