package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManyTypesTest {
  /** The same record is a type of its own in each loader. */
  private static final class CopyLoader extends ClassLoader {
    DataType<?> load(byte[] classFile) {
      return DataType.of(
          defineClass(null, classFile, 0, classFile.length).asSubclass(Record.class));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {63, 64, 65, 257, 1000})
  void aQueryOverNineOfManyTypesIsRight(int count) throws IOException {
    byte[] classFile;
    try (InputStream in = Marker.class.getResourceAsStream("Marker.class")) {
      classFile = in.readAllBytes();
    }
    List<DataType<?>> types =
        Stream.<DataType<?>>generate(() -> new CopyLoader().load(classFile)).limit(count).toList();
    Entities entities =
        Worlds.simulation(components -> types.forEach(type -> components.data(type.recordClass())))
            .module(Entities.class);

    List<DataType<?>> nine =
        IntStream.range(0, 9).<DataType<?>>mapToObj(i -> types.get(i * (count - 1) / 8)).toList();
    ComponentSet wanted =
        nine.stream().reduce(ComponentSet.EMPTY, ComponentSet::and, ComponentSet::and);
    long exact = entities.spawn(wanted);
    long more = entities.spawn(wanted.and(types.get(count - 2)));
    nine.forEach(missing -> entities.remove(entities.spawn(wanted), missing));
    assertThat(entities.query(wanted).ids()).containsExactlyInAnyOrder(exact, more);
    assertThat(entities.query(wanted).without(types.get(count - 2)).ids()).containsExactly(exact);
    assertThat(types).filteredOn(type -> entities.has(exact, type)).isEqualTo(nine);
  }
}
