package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.RETURNS_SELF;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import com.google.inject.Guice;
import dev.orrery.draw.Area;
import dev.orrery.draw.edit.EditSupport;
import dev.orrery.draw.edit.GizmoCanvas;
import dev.orrery.draw.edit.GizmoCanvas.BoxEdit;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.asset.Assets;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.ArgumentCaptor;

/** What the module tells the editor. */
class EditingTest {
  private final World world =
      Guice.createInjector(new GdxModule())
          .getInstance(WorldFactory.class)
          .builder(RunMode.EDITOR)
          .create();
  private final EditSupport support = world.resource(EditSupport.class);

  @AfterEach
  void closeWorld() {
    world.close();
  }

  @Test
  void aCamerasFrameStaysCentredWhileItsBoundsKeepTheOppositeSide() {
    Camera camera = world.createObject("camera").add(Camera.class);
    camera.bounds = new Area(0, 0, 100, 40);
    GizmoCanvas canvas = mock(GizmoCanvas.class, RETURNS_SELF);
    ArgumentCaptor<BoxEdit> edit = ArgumentCaptor.forClass(BoxEdit.class);
    support.describe(camera.owner(), component -> canvas);

    verify(canvas).boxHandles(eq("Size"), eq(0f), eq(0f), eq(64f), eq(36f), edit.capture());
    edit.getValue().set(4, 0, 72, 36); // The right side, from 32 to 40.
    verify(canvas).boxHandles(eq("Bounds"), eq(50f), eq(20f), eq(100f), eq(40f), edit.capture());
    edit.getValue().set(60, 20, 120, 40);

    assertThat(new float[] {camera.width, camera.height}).containsExactly(80, 36);
    assertThat(camera.bounds).isEqualTo(new Area(0, 0, 120, 40));
  }

  @Test
  void aDroppedImageBecomesASpriteAtTheScaleOfTheScenesArt(@TempDir Path folder)
      throws IOException {
    ImageIO.write(
        new BufferedImage(48, 32, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("a.png").toFile());
    Files.writeString(folder.resolve("b.png"), "no image");
    world.module(Assets.class).setRoot(path -> Files.newInputStream(folder.resolve(path.path())));

    assertThat(drop("a.png").pixelsPerUnit).isEqualTo(32);
    world.createObject("camera").add(Camera.class).pixelsPerUnit = 16;
    world.update(0);
    assertThat(drop("a.png").pixelsPerUnit).isEqualTo(16);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> drop("b.png"))
        .withMessageContaining("b.png");
  }

  private Sprite drop(String name) {
    GameObject object = world.createObject(name);
    support.findPlacer(new AssetPath(name)).place(new AssetPath(name), object);
    return object.require(Sprite.class);
  }
}
