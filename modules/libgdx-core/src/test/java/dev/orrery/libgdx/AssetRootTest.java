package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.Region;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.asset.Assets;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A sprite's path means what a prefab's does. */
class AssetRootTest {
  private static final AssetPath HERO = new AssetPath("art/hero.png");

  @TempDir Path folder;
  private World world;

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void aSpriteIsFoundInTheBoundRootAndFollowsAChangeOfRoot() throws IOException {
    writeHero("game", 0xff0000);
    writeHero("mod", 0x00ff00);
    show(HERO, AssetRoot.folder(folder.resolve("game")));
    assertThat(center()).isEqualTo(0xff0000);

    world.module(Scenes.class).setAssetRoot(AssetRoot.folder(folder.resolve("mod")));

    assertThat(center()).isEqualTo(0x00ff00);
  }

  @Test
  void aChangedImageShowsAfterAReload() throws IOException {
    writeHero("game", 0xff0000);
    show(HERO, AssetRoot.folder(folder.resolve("game")));
    center();
    writeHero("game", 0x0000ff);
    assertThat(center()).isEqualTo(0xff0000);

    world.module(Assets.class).reload(HERO);

    assertThat(center()).isEqualTo(0x0000ff);
  }

  @Test
  void theWrongLetterCaseIsAProblemWithNoBackEnd() throws IOException {
    writeHero("game", 0xff0000);
    show(new AssetPath("Art/Hero.png"), AssetRoot.folder(folder.resolve("game")));

    world.present(0, 1);

    assertThat(world.module(Assets.class).problems())
        .singleElement()
        .asString()
        .contains("Art/Hero.png", "spelled \"art/hero.png\"");
  }

  @Test
  void aRegionOutsideItsImageIsOneProblemWithOrWithoutABackEnd() throws IOException {
    writeHero("game", 0xff0000);
    show(HERO, AssetRoot.folder(folder.resolve("game"))).region = new Region(1, 0, 1, 1);
    Assets assets = world.module(Assets.class);

    world.present(0, 1);
    assertThat(assets.problems()).singleElement().asString().contains("lies outside the image");

    assertThat(center()).isEqualTo(0xff00ff);
    assertThat(assets.problems()).hasSize(1);
  }

  @Test
  void anAtlasPastTheSizeLimitIsAProblem() throws IOException {
    try (RandomAccessFile file =
        new RandomAccessFile(folder.resolve("huge.atlas").toFile(), "rw")) {
      file.setLength(257 << 20);
    }
    show(new AssetPath("huge.atlas"), AssetRoot.folder(folder));

    world.present(0, 1);

    assertThat(world.module(Assets.class).problems())
        .singleElement()
        .asString()
        .contains("limit of 256 MiB");
  }

  @Test
  void aJarGivesItsImagesAndTellsOfTheWrongCase() throws IOException {
    Path jar = folder.resolve("game.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("assets/art/hero.png"));
      Files.copy(writeHero("game", 0xff0000), zip);
    }
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, usual)) {
      thread.setContextClassLoader(loader);
      show(HERO, AssetRoot.classPath("assets"));
      thread.setContextClassLoader(usual);

      assertThat(center()).isEqualTo(0xff0000);
      assertThat(world.module(Assets.class).findProblem(new AssetPath("art/HERO.png")))
          .asString()
          .contains("spelled \"art/hero.png\"");
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  private Path writeHero(String root, int rgb) throws IOException {
    BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, rgb);
    Path file = Files.createDirectories(folder.resolve(root).resolve("art")).resolve("hero.png");
    ImageIO.write(image, "png", file.toFile());
    return file;
  }

  private Sprite show(AssetPath texture, AssetRoot root) {
    world =
        WorldFactory.of(new GdxModule(), binder -> SceneBinder.on(binder).assetRoot(root))
            .create(RunMode.SIMULATION);
    Sprite sprite = world.createObject("hero").add(Sprite.class);
    sprite.texture = texture;
    sprite.width = 10;
    sprite.height = 10;
    world.update(1);
    return sprite;
  }

  private int center() {
    world.present(0, 1);
    return new Java2dRenderer().toImage(world.resource(DrawList.class), 64, 36).getRGB(32, 18)
        & 0xffffff;
  }
}
