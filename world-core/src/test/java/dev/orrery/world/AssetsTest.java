package dev.orrery.world;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import dev.orrery.world.asset.AssetListener;
import dev.orrery.world.asset.AssetLoader;
import dev.orrery.world.asset.AssetProblem;
import dev.orrery.world.asset.AssetSource;
import dev.orrery.world.asset.Assets;
import dev.orrery.world.asset.AssetsModule;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.InOrder;

class AssetsTest {
  private static final AssetPath MAP = new AssetPath("maps/one.txt");
  private static final AssetPath TILES = new AssetPath("tiles.txt");
  private static final AssetLoader<String> TEXT = AssetsTest::text;

  /** Reads the file that a file names. */
  private static final AssetLoader<String> LINKED =
      (path, files) -> text(path.sibling(text(path, files)), files);

  private final Map<String, String> files =
      new HashMap<>(Map.of("maps/one.txt", "../tiles.txt", "tiles.txt", "grass"));
  private final Assets assets = new Assets(this::open);
  private final AssetListener listener = mock();

  @Test
  void aValueIsKeptUntilAFileThatItWasMadeFromIsReloaded() {
    assertThat(assets.get(MAP, LINKED)).isEqualTo("grass");
    files.put("tiles.txt", "snow");
    assets.addListener(listener);
    assertThat(assets.get(MAP, LINKED)).isEqualTo("grass");

    assets.reload(new AssetPath("./tiles.txt"));

    assertThat(assets.get(MAP, LINKED)).isEqualTo("snow");
    verify(listener).onReload(MAP);
    verify(listener).onReload(TILES);
  }

  @Test
  void aMissingFileIsOneProblemUntilItIsMendedAndReloaded() {
    files.remove("tiles.txt");

    assertThat(assets.get(TILES, TEXT)).isNull();
    assertThatIOException().isThrownBy(() -> assets.read(TILES));
    assertThatThrownBy(() -> assets.require(TILES, TEXT))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessage("tiles.txt: It is not in the pack.");
    assertThat(assets.problems())
        .containsExactly(new AssetProblem(TILES, "It is not in the pack."));

    files.put("tiles.txt", "sand");
    assets.reload(TILES);
    assertThat(assets.get(TILES, TEXT)).isEqualTo("sand");
    assertThat(assets.problems()).isEmpty();
  }

  @Test
  void theProblemOfAFileNamesTheMissingFileThatItNeeds() {
    files.remove("tiles.txt");

    assets.get(MAP, LINKED);

    assertThat(assets.problems())
        .contains(new AssetProblem(MAP, "It needs tiles.txt: it is not in the pack."));
  }

  @Test
  void aProblemThatChangesInEveryFrameDoesNotFillTheMemory() {
    for (int frame = 0; frame < 100; frame++) {
      assets.report(TILES, "There is no frame " + frame + ".");
    }

    assertThat(assets.problems()).hasSize(20);
  }

  @Test
  void checkingRecordsNothing() {
    assertThat(assets.findProblem(TILES)).isNull();
    assertThat(assets.findProblem(new AssetPath("gone.txt")))
        .hasToString("gone.txt: It is not in the pack.");
    assertThat(assets.problems()).isEmpty();
    assertThat(assets.used()).isEmpty();
  }

  @Test
  void aFileThatIsLoadedAheadIsNotReadAgainUntilItIsReleased() throws IOException {
    assertThat(assets.load(TILES)).isTrue();
    files.put("tiles.txt", "snow");
    assertThat(assets.read(TILES)).asString(UTF_8).isEqualTo("grass");

    assets.release(TILES);

    assertThat(assets.used()).isEmpty();
    assertThat(assets.read(TILES)).asString(UTF_8).isEqualTo("snow");
  }

  @Test
  void aLateListenerHearsOfWhatIsLoadedAheadAndAReloadLoadsItAgain() {
    assets.load(TILES);
    assets.addListener(listener);
    assets.reloadAll();

    InOrder order = inOrder(listener);
    order.verify(listener).onLoad(TILES);
    order.verify(listener).onReload(TILES);
    order.verify(listener).onLoad(TILES);
  }

  @Test
  void anotherRootReloadsEverything() {
    assets.get(TILES, TEXT);

    assets.setRoot(path -> new ByteArrayInputStream("modded".getBytes(UTF_8)));

    assertThat(assets.get(TILES, TEXT)).isEqualTo("modded");
  }

  @Test
  void whatTheRootLacksIsFoundByAnAbsolutePathInTheWorkingDirectoryOrOnTheClassPath(
      @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("far.txt"), "far");

    assertThat(assets.get(new AssetPath(file.toString()), TEXT)).isEqualTo("far");
    assertThat(assets.get(new AssetPath("../world-core/pom.xml"), TEXT)).contains("<project");
    assertThat(assets.load(new AssetPath("dev/orrery/world/World.class"))).isTrue();
    assertThat(assets.problems()).isEmpty();
  }

  @Test
  void aFilePastTheLimitIsRefused(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("huge.bin");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength((256 << 20) + 1);
    }

    assertThat(assets.load(new AssetPath(file.toString()))).isFalse();
    assertThat(assets.problems()).singleElement().asString().contains("limit of 256 MiB");
  }

  @Test
  void eachWorldHasItsOwnAssetsAndClosingItReleasesThem() {
    WorldFactory worlds = WorldFactory.of(new AssetsModule(), new AssetsModule());
    AssetPath pom = new AssetPath("pom.xml");
    try (World other = worlds.create(RunMode.SIMULATION);
        World world = worlds.create(RunMode.SIMULATION)) {
      world.module(Assets.class).load(pom);
      world.module(Assets.class).addListener(listener);
      assertThat(other.module(Assets.class).used()).isEmpty();
    }

    verify(listener).onRelease(pom);
  }

  @ParameterizedTest
  @CsvSource({
    "maps/one.tmx, ../art/a.png, art/a.png",
    "one.tmx, .\\art\\a.png, art/a.png",
    "one.tmx, ../a.png, ../a.png",
    "/home/maps/one.tmx, ../a.png, /home/a.png",
    "maps/one.tmx, /art/a.png, /art/a.png",
    "maps/one.tmx, C:\\art\\a.png, C:/art/a.png"
  })
  void aSiblingIsRelativeToTheFile(String file, String relative, String expected) {
    assertThat(new AssetPath(file).sibling(relative)).hasToString(expected);
  }

  private InputStream open(AssetPath path) throws IOException {
    String content = files.get(path.path());
    if (content == null) {
      throw new NoSuchFileException(path.path(), null, "it is not in the pack");
    }
    return new ByteArrayInputStream(content.getBytes(UTF_8));
  }

  private static String text(AssetPath path, AssetSource files) throws IOException {
    try (InputStream in = files.open(path)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
