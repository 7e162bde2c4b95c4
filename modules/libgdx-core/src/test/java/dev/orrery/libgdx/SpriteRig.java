package dev.orrery.libgdx;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;

import com.google.inject.Module;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.asset.Assets;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** A world with sprites, scenes and snapshots, whose assets are in a folder. */
final class SpriteRig implements AutoCloseable {
  record Shown(String image, Region region) {}

  final World world;
  final DrawList draw;
  final Assets assets;
  final Snapshots snapshots;

  private final Path folder;

  SpriteRig(Path folder, Module more) {
    this.folder = folder;
    world =
        WorldFactory.of(
                new GdxModule(),
                new SnapshotModule(),
                more,
                binder -> SceneBinder.on(binder).assetRoot(AssetRoot.folder(folder)))
            .create(RunMode.SIMULATION);
    draw = world.resource(DrawList.class);
    assets = world.module(Assets.class);
    snapshots = world.module(Snapshots.class);
  }

  void writeImage(String name, int width, int... argb) throws IOException {
    BufferedImage image =
        new BufferedImage(width, argb.length / width, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, width, image.getHeight(), argb, 0, width);
    ImageIO.write(image, "png", folder.resolve(name).toFile());
  }

  Sprite sprite(String texture) {
    Sprite sprite = world.createObject(texture).add(Sprite.class);
    sprite.texture = new AssetPath(texture);
    return sprite;
  }

  void steps(int count) {
    for (int i = 0; i < count; i++) {
      world.update(1 / 60f);
    }
  }

  List<Shown> shown() {
    world.present(0, 1);
    List<Shown> shown = new ArrayList<>();
    Surface surface = mock();
    doAnswer(
            call ->
                shown.add(new Shown(call.<AssetPath>getArgument(0).path(), call.getArgument(1))))
        .when(surface)
        .image(any(), any(), any(), anyInt());
    draw.render(surface, draw.view(), 64, 36);
    return shown;
  }

  @Override
  public void close() {
    world.close();
  }
}
