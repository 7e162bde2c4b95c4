package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;

import com.google.inject.Guice;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Surface;
import dev.orrery.draw.View;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SpriteAndCameraTest {
  /** An image with its bottom left and top right corners, at one pixel a unit from the centre. */
  private record Drawn(String name, float left, float bottom, float right, float top) {}

  static final class Runner extends Component implements Updatable {
    @Override
    public void update(float dt) {
      owner().transform().translate(8 * dt, 0);
    }
  }

  private final World world =
      Guice.createInjector(
              new GdxModule(),
              new GdxModule(),
              b -> ComponentBinder.on(b).simple(Runner.class, UpdateType.WHEN_SIMULATING))
          .getInstance(WorldFactory.class)
          .create(RunMode.SIMULATION);
  private final DrawList draw = world.resource(DrawList.class);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void spritesAreDrawnByLayerAndThenOldestFirstWhateverComesAndGoes() {
    sprite("front").layer = 1;
    Sprite gone = sprite("gone");
    Sprite toggled = sprite("toggled");
    sprite("kept");
    world.update(1);
    gone.destroy();
    toggled.setEnabled(false);
    assertThat(stepAndDraw()).extracting(Drawn::name).containsExactly("kept", "front");

    sprite("new");
    toggled.setEnabled(true);

    assertThat(stepAndDraw())
        .extracting(Drawn::name)
        .containsExactly("toggled", "kept", "new", "front");
  }

  @Test
  void aSpriteFlipsAboutItsPivot() {
    Sprite sprite = sprite("hero");
    sprite.width = 4;
    sprite.pivotX = 0.25f;
    sprite.pivotY = 0;
    assertThat(stepAndDraw()).containsExactly(new Drawn("hero", -1, 0, 3, 1));

    sprite.flipX = true;
    sprite.flipY = true;

    assertThat(stepAndDraw()).containsExactly(new Drawn("hero", 1, 0, -3, -1));
  }

  @Test
  void aMirroredParentMirrorsTheSprite() {
    GameObject parent = world.createObject("parent");
    parent.transform().setScale(-2, 1);
    sprite("hero").owner().setParentKeepingLocal(parent);

    assertThat(stepAndDraw()).containsExactly(new Drawn("hero", 1, -0.5f, -1, 0.5f));
  }

  @Test
  void aSpriteAndItsCameraGlideTogetherBetweenSteps() {
    GameObject hero = sprite("hero").owner();
    hero.transform().setInterpolated(true);
    hero.createChild("camera").add(Camera.class);
    world.update(1);
    hero.add(Runner.class);
    world.update(1);

    world.present(0, 0.25f);

    assertThat(draw.view().x()).isEqualTo(2);
    assertThat(drawn()).containsExactly(new Drawn("hero", -0.5f, -0.5f, 0.5f, 0.5f));
  }

  @Test
  void theActiveCameraWithTheHighestPriorityLeads() {
    world.createObject("wide").add(Camera.class).width = 100;
    Camera close = world.createObject("close").add(Camera.class);
    close.width = 10;
    close.priority = 1;
    close.followRotation = true;
    close.owner().transform().setRotationZ(0.5f).setScale(-1, 1);
    View view = draw.view();

    stepAndDraw();
    assertThat(view.width()).isEqualTo(10);
    assertThat(view.rotation()).isCloseTo(0.5f, within(1e-5f));

    close.setEnabled(false);
    stepAndDraw();
    assertThat(view.width()).isEqualTo(100);
    assertThat(view.rotation()).isZero();
  }

  private Sprite sprite(String name) {
    Sprite sprite = world.createObject(name).add(Sprite.class);
    sprite.texture = new AssetPath(name);
    return sprite;
  }

  private List<Drawn> stepAndDraw() {
    world.update(1);
    world.present(0, 1);
    return drawn();
  }

  private List<Drawn> drawn() {
    List<Drawn> drawn = new ArrayList<>();
    Surface surface = mock();
    doAnswer(
            call -> {
              float[] at = call.getArgument(2);
              String name = call.<AssetPath>getArgument(0).path();
              return drawn.add(new Drawn(name, at[0] - 32, 18 - at[1], at[4] - 32, 18 - at[5]));
            })
        .when(surface)
        .image(any(), any(), any(), anyInt());
    draw.render(surface, draw.view(), 64, 36);
    return drawn;
  }
}
