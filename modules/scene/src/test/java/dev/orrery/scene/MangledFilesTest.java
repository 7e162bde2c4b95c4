package dev.orrery.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Format;
import dev.orrery.scene.spi.json.JsonReader;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.world.AssetPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Byte-level fuzzing mostly breaks the JSON. This keeps it valid and mixes up what it says. */
class MangledFilesTest {
  private final Random random = new Random(44);
  private final List<Value> files = new ArrayList<>();
  private final List<Value> pieces = new ArrayList<>();
  private final List<String> keys =
      new ArrayList<>(List.of("$version", "$enabled", "removed", "ID", " name", ""));

  @Test
  void aMangledFileIsRefusedOrLoadsAndSavesToAFixedPoint() {
    for (String name :
        List.of("level.scene.json", "prefabs/tank.prefab.json", "prefabs/turret.prefab.json")) {
      JsonReader reader =
          new JsonReader(
              AssetRoot.classPath("v1").source(new AssetPath(name)),
              Limits.DEFAULT,
              new Problems(name));
      files.add(reader.read(new Format("orrery-scene", 1, false), Map.of()));
    }
    files.forEach(this::collect);

    for (int i = 0; i < Integer.getInteger("mangled.files", 3000); i++) {
      Value file = any(files);
      for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
        file = mangle(file);
      }
      String text =
          file.with("format", Value.of("orrery-scene")).with("version", Value.of(1)).toString();
      assertThatCode(() -> SceneFuzzer.fuzzerTestOneInput(text.getBytes(UTF_8)))
          .as("%s", text)
          .doesNotThrowAnyException();
    }
  }

  private void collect(Value value) {
    pieces.add(value);
    for (int i = 0; i < value.size(); i++) {
      if (value.kind() == Value.Kind.FIELDS) {
        keys.add(value.key(i));
      }
      collect(value.get(i));
    }
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private Value mangle(Value value) {
    if (value.size() == 0) {
      return value.kind() == Value.Kind.FIELDS ? value : any(pieces);
    }
    int index = random.nextInt(value.size());
    int choice = random.nextInt(14);
    if (value.kind() == Value.Kind.FIELDS) {
      return switch (choice) {
        case 0 -> value.without(value.key(index));
        case 1 -> value.with(any(keys), any(pieces));
        case 2 -> value.with(value.key(index), any(pieces));
        default -> value.with(value.key(index), mangle(value.get(index)));
      };
    }
    List<Value> items = new ArrayList<>(value.asList());
    switch (choice) {
      case 0 -> items.remove(index);
      case 1 -> items.add(index, any(pieces));
      case 2 -> items.add(index, any(items));
      default -> items.set(index, mangle(items.get(index)));
    }
    return Value.list(items);
  }
}
