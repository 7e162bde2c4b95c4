package dev.orrery.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.gameplay.Game.Lamp;
import dev.orrery.gameplay.Game.Listener;
import dev.orrery.gameplay.TweenGoal.FieldTo;
import dev.orrery.gameplay.TweenGoal.MoveBy;
import dev.orrery.gameplay.TweenGoal.MoveTo;
import dev.orrery.gameplay.TweenGoal.RotateBy;
import dev.orrery.gameplay.TweenGoal.ScaleTo;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class TweenTest {
  private final Game game = new Game();
  private final GameObject lift = game.world.createObject("lift");
  private final Transform at = lift.transform().setPosition(10, 20);
  private final Lamp lamp = lift.add(Lamp.class);
  private final Listener listener = lift.add(Listener.class);
  private final Tween tween = lift.add(Tween.class);

  @Test
  void arrivesExactlyAndOnTimeAndThenLetsGo() {
    tween.play(new MoveTo(0.1f, 0, 4), 1).setEasing(Easing.QUAD_IN);
    game.run(0.5);
    assertThat(at.y()).isCloseTo(15, within(1e-4f));
    game.run(0.5);
    assertThat(at.position(new Vector3f())).isEqualTo(new Vector3f(0.1f, 0, 4));
    assertThat(tween.isPlaying()).isFalse();

    at.setPosition(1, 1);
    game.run(1);
    assertThat(at.x()).isOne();
    assertThat(listener.heard).containsExactly(new Tween.Finished(tween));
  }

  @Test
  void aDelayedTweenStartsFromWhereAnEarlierOneEnded() {
    tween.play(new ScaleTo(3, 3, 3), 1);
    lift.add(Tween.class).play(new ScaleTo(5, 3, 1), 1).setDelay(1);
    game.run(1.5);
    assertThat(at.scale(new Vector3f()).distance(4, 3, 2)).isLessThan(1e-4f);
  }

  @Test
  void repeatsDoNotDriftAndMovesAlongOtherAxesCombine() {
    tween.play(new MoveBy(4, 0, 0), 0.25f).setRepeat(Tween.Repeat.LOOP);
    lift.add(Tween.class).play(new MoveBy(0, 4, 0), 0.25f).setRepeat(Tween.Repeat.PING_PONG);
    game.run(100.3);
    assertThat(at.x()).isCloseTo(10.8f, within(1e-3f));
    assertThat(at.y()).isCloseTo(23.2f, within(1e-3f));
    assertThat(listener.heard).isEmpty();
  }

  @Test
  void turnsTheLongWayFromThePresentRotation() {
    at.setRotationZ(-2);
    tween.play(new RotateBy(0, 0, 16), 1);
    game.run(0.24);
    assertThat(at.rotationZ()).isCloseTo(1.84f, within(1e-4f));
  }

  @Test
  void changesNumbersInRecordsAndVectorsAndMarksTheComponent() {
    Vector3f aim = lamp.aim;
    Query changed =
        game.world.module(Entities.class).query().changed(ComponentSet.ofClass(Lamp.class));
    tween.play(new FieldTo(lamp, "tint.alpha", 0), 1);
    lift.add(Tween.class).play(new FieldTo(lamp, "aim.y", 4), 1);
    lift.add(Tween.class).play(new FieldTo(lamp, "watts", 7), 1);
    lift.add(Tween.class).play(new FieldTo(lamp, "small", 127), 1).setEasing(Easing.BACK_OUT);
    game.run(0.58);
    changed.forEach(id -> {});
    game.run(0.02);

    assertThat(changed.count()).isOne();
    assertThat(lamp.tint.name()).isEqualTo("red");
    assertThat(lamp.tint.alpha()).isCloseTo(0.4f, within(1e-5f));
    assertThat(aim.distance(1, 3.2f, 3)).isLessThan(1e-5f);
    assertThat(lamp.power).isEqualTo(4);
    assertThat(lamp.small).isEqualTo(Byte.MAX_VALUE);
  }

  @Test
  void aHandlerOfFinishedCanPlayItAgain() {
    listener.reaction = finished -> tween.play(new MoveBy(1, 0, 0), 0.1f);
    tween.play(new MoveBy(1, 0, 0), 0);
    game.run(0.32);
    assertThat(at.x()).isEqualTo(14);
  }

  @Test
  void stopsWhenItsComponentIsDestroyed() {
    tween.play(new FieldTo(lamp, "power", 9), 1);
    game.run(0.5);
    lamp.destroy();
    game.run(1);
    assertThat(tween.isPlaying()).isFalse();
    assertThat(listener.heard).isEmpty();
  }

  @Test
  void explainsAFieldThatItCannotChange() {
    assertThatThrownBy(() -> tween.play(new FieldTo(lamp, "tint.alfa", 0), 1))
        .hasMessageContainingAll("lift", "\"tint.alfa\" of Lamp", "[name, alpha]");
    assertThatThrownBy(() -> tween.play(new FieldTo(lamp, "tint", 0), 1))
        .hasMessageContaining("a Tint, not a number");
    assertThatThrownBy(() -> tween.play(new FieldTo(null, "power", 0), 1))
        .hasMessageContaining("of no component");
  }

  @Test
  void aWrongSettingFailsOnce() {
    tween.play(new MoveBy(1, 0, 0), 0).setRepeat(Tween.Repeat.LOOP);
    assertThatThrownBy(() -> game.run(1)).hasStackTraceContaining("repeats, but takes no time");
    game.run(1);
    assertThat(at.x()).isEqualTo(10);
  }
}
