package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.input.Input;
import dev.orrery.libgdx.desktop.GdxDesktop;
import dev.orrery.libgdx.sound.GdxSoundDevice;
import dev.orrery.sound.SoundModule;
import dev.orrery.sound.Sounds;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.asset.Assets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AreaAndSoundWindowTest {
  private final World world =
      WorldFactory.of(new GdxModule(), new SoundModule()).create(RunMode.SIMULATION);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void theWorldFillsOnlyItsAreaAndThePointerIsOverWhatItShows() {
    DrawList draw = world.resource(DrawList.class);
    draw.setBackground(Color.rgb(0x0000ff));
    draw.pen().color(Color.rgb(0xff0000)).fillPolygon(new float[] {10, 5, 20, 5, 20, 99, 10, 99});
    world.update(0);
    List<Integer> colors = new ArrayList<>();

    showOneFrame(
        screen -> {
          screen.setArea(0.5f, 0, 0.5f, 0.5f);
          ScreenUtils.clear(0, 1, 0, 1);
          screen.inputProcessor().mouseMoved(560, 225);
          screen.render(0);
          colors.addAll(
              List.of(colorAt(560, 225), colorAt(400, 300), colorAt(560, 170), colorAt(310, 300)));
        });
    world.update(0);

    Input input = world.resource(Input.class);
    assertThat(input.pointerX()).isCloseTo(16, within(0.001f));
    assertThat(input.pointerY()).isCloseTo(9, within(0.001f));
    assertThat(colors).containsExactly(0xff0000, 0x0000ff, 0x00ff00, 0x00ff00);
  }

  @Test
  void theWorldHasASoundDeviceOnlyWhileItIsShown() {
    Sounds sounds = world.module(Sounds.class);
    sounds.playMusic(new AssetPath("tone.ogg"), 1);

    showOneFrame(
        screen -> {
          screen.render(0.02f);
          assertThat(sounds.device()).isInstanceOf(GdxSoundDevice.class);
        });

    assertThat(sounds.device()).isNull();
    assertThat(world.module(Assets.class).problems()).isEmpty();
  }

  private void showOneFrame(Consumer<WorldScreen> frame) {
    assumeTrue(GdxDesktop.hasDisplay(), "There is no display");
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setWindowedMode(640, 360);
    window.disableAudio(true);
    WorldScreen screen = new WorldScreen(world);
    GdxDesktop.run(
        window,
        new ApplicationAdapter() {
          @Override
          public void render() {
            screen.show();
            frame.accept(screen);
            screen.hide();
            screen.dispose();
            Gdx.app.exit();
          }
        });
  }

  /** Takes a point of the window from its top left, as the pointer's events do. */
  private static int colorAt(int x, int y) {
    float density = Gdx.graphics.getBackBufferScale();
    Pixmap pixel =
        Pixmap.createFromFrameBuffer((int) (x * density), (int) ((359 - y) * density), 1, 1);
    int color = pixel.getPixel(0, 0) >>> 8;
    pixel.dispose();
    return color;
  }
}
