package dev.orrery.tiled;

import static dev.orrery.tiled.MapFolder.pixels;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.physics.Collider;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which Tiled, old and new, saves the same map. */
class FormatsTest {
  private static final int[] IDS = {1, 0, 0x80000002, 0x60000005};
  private static final String SIZE = "\"width\": 2, \"height\": 2";

  private MapFolder folder;
  private int[] expected;

  @BeforeEach
  void open(@TempDir Path root) throws IOException {
    folder = new MapFolder(root);
    expected = picture(tmx("encoding='csv'", listed("%s", ",")));
    assertThat(expected).contains(MapFolder.pixel(4, 0), MapFolder.pixel(0, 4), 0);
  }

  private int[] picture(Path map) throws IOException {
    return pixels(folder.picture(map));
  }

  private Path tmx(String attributes, String data) {
    return folder.map(
        2,
        2,
        "<layer width='2' height='2'><data %s>\n %s\n</data></layer>".formatted(attributes, data));
  }

  private Path json(String tileset, String layer) {
    return folder.write(
        "maps/level.json",
        "{\"layers\": [%s], \"tilesets\": [{\"firstgid\": 1, %s}], %s, \"tilewidth\": 4, \"tileheight\": 4}"
            .formatted(layer, tileset, SIZE));
  }

  private static String listed(String format, String separator) {
    return Arrays.stream(IDS)
        .mapToObj(id -> format.formatted(Integer.toUnsignedString(id)))
        .collect(Collectors.joining(separator));
  }

  static String base64(String compression, int... ids) throws IOException {
    ByteBuffer raw = ByteBuffer.allocate(4 * ids.length).order(ByteOrder.LITTLE_ENDIAN);
    raw.asIntBuffer().put(ids);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (compression) {
          case "zlib" -> new DeflaterOutputStream(bytes);
          case "gzip" -> new GZIPOutputStream(bytes);
          default -> bytes;
        }) {
      out.write(raw.array());
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "zlib", "gzip"})
  void base64ReadsInBothFormats(String compression) throws IOException {
    String data = base64(compression, IDS);

    assertThat(picture(tmx("encoding='base64' compression='" + compression + "'", data)))
        .isEqualTo(expected);
    assertThat(
            picture(
                json(
                    "\"source\": \"..\\/art\\/tiles.tsx\"",
                    "{\"type\": \"tilelayer\", %s, \"data\": \"%s\", \"encoding\": \"base64\", \"compression\": \"%s\"}"
                        .formatted(SIZE, data, compression))))
        .isEqualTo(expected);
  }

  @Test
  void anOldFileWithADoctypeAndAnElementForEachCellReads() throws IOException {
    Path map = tmx("", listed("<tile gid='%s'/>", "").replace(" gid='0'", ""));
    folder.write("maps/map.dtd", "This would be an error if it were read.");
    Files.writeString(
        map,
        "\uFEFF<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n"
            + Files.readString(map));

    assertThat(picture(map)).isEqualTo(expected);
  }

  @Test
  void jsonTilesetsTemplatesGroupsAndChunksRead() throws IOException {
    folder.write(
        "art/tiles.tsj",
        "{\"type\": \"tileset\", \"image\": \"tiles.png\", \"tilewidth\": 4, \"tileheight\": 4}");
    folder.write(
        "one.tj",
        """
        {"type": "template", "tileset": {"firstgid": 7, "source": "art/tiles.tsj"}, "object": {"gid": 7}}
        """);
    Path map =
        json(
            "\"source\": \"../art/tiles.tsj\"",
            """
            {"type": "group", "layers": [
              {"type": "tilelayer", "chunks": [{"x": 0, "y": 1, "width": 2, "height": 1, "data": [2147483650, 1610612741]}]},
              {"type": "objectgroup", "objects": [{"id": 1, "template": "../one.tj", "x": 0, "y": 4}]}]}
            """);

    assertThat(picture(map)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"tiles\": {\"0\": {\"type\": \"ice\"}}, \"tileproperties\": {\"0\": {\"solid\": true}}, \"tilepropertytypes\": {\"0\": {\"solid\": \"bool\"}}",
        "\"tiles\": [{\"id\": 0, \"class\": \"ice\", \"properties\": [{\"name\": \"solid\", \"type\": \"bool\", \"value\": true}]}]",
        "\"tiles\": [{\"id\": 0, \"type\": \"ice\", \"objectgroup\": {\"objects\": [{\"polygon\": [{\"x\": 0, \"y\": 0}, {\"x\": 4, \"y\": 0}, {\"x\": 4, \"y\": 4}]}]}}]"
      })
  void tilesOfEveryAgeOfJsonHaveTheirClassAndCollide(String tiles) {
    json(
        "\"image\": \"../art/tiles.png\", \"tilewidth\": 4, \"tileheight\": 4, " + tiles,
        "{\"type\": \"tilelayer\", %s, \"data\": [%s]}".formatted(SIZE, listed("%s", ",")));

    try (World world = folder.world(RunMode.SIMULATION)) {
      TileMap map =
          world.createObject("").add(TileMap.class).setMap(new AssetPath("maps/level.json")).load();

      assertThat(map.problems()).isEmpty();
      assertThat(MapFolder.all(map, Collider.class))
          .extracting(each -> each.owner().name())
          .containsExactly("ice");
    }
  }
}
