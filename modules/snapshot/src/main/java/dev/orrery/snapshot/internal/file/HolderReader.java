package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.CollectionTags;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.Place;
import dev.orrery.scene.spi.state.TypeNames;
import dev.orrery.snapshot.internal.Holder;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads resources and the captured fields of modules. */
final class HolderReader {
  private static final Keys HOLDER = Keys.of("a resource or module", "type", "fields");

  private final Reading reading;

  /**
   * What the fields of each holder should become. The holders themselves belong to the live world.
   */
  final IdentityHashMap<Holder, @Nullable Object[]> fieldValues = new IdentityHashMap<>();

  private final List<Holder> holders;
  private final IdentityHashMap<Holder, Value> given = new IdentityHashMap<>();

  HolderReader(Reading reading) {
    this.reading = reading;
    this.holders = reading.parts.holders();
  }

  void read(List<Value> list, boolean modules) {
    List<Holder> candidates =
        holders.stream().filter(holder -> holder.module() == modules).toList();
    TypeNames names =
        modules
            ? new TypeNames(candidates.stream().map(Holder::declared).toList())
            : reading.types.resources();
    reading.each(
        list,
        value -> {
          Item item = HOLDER.read(value, reading.problems);
          String name = item.text("type");
          Class<?> type = names.find(name);
          Holder holder =
              candidates.stream()
                  .filter(each -> type == null ? each.name().equals(name) : each.declared() == type)
                  .findFirst()
                  .orElse(null);
          if (holder == null) {
            reading.unknown(
                modules ? "captured module" : "captured resource",
                name,
                item.get("type"),
                type == null ? names.suggest(name) : "");
            reading.kept.keep(modules ? "modules" : "resources", value);
          } else if (given.put(holder, item.get("fields")) != null) {
            throw new Item.Wrong(value, "The " + holder + " is listed twice. Keep one.");
          }
        });
  }

  /** Decodes them. What the file lacks keeps the value that it has now. */
  void decode() {
    for (Holder holder : holders) {
      reading.problems.enter(holder.name());
      Value fields = given.get(holder);
      if (!holder.isConstant()) {
        reading.attempt(fields == null ? Value.NO_FIELDS : fields, value -> decode(holder, fields));
      } else if (fields != null) {
        reading.attempt(fields, value -> compare(holder, value));
      }
      reading.problems.leave();
    }
  }

  private void decode(Holder holder, @Nullable Value fields) {
    PropertyType type = holder.type();

    @Nullable Object[] parts = type.parts(holder.instance());
    @Nullable Value[] values = fields == null ? new Value[0] : reading.decoder.match(type, fields);
    for (int i = 0; i < values.length; i++) {
      Value value = values[i];
      if (value != null) {
        parts[i] =
            reading.decoder.field(
                new Place(type.properties().get(i), holder.instance()), value, false);
      }
    }
    reading.kept.holderFields.put(holder.toString(), reading.takeUnknown());
    fieldValues.put(holder, parts);
  }

  private void compare(Holder holder, Value fields) {
    Object saved = reading.decoder.decode(holder.type(), fields);
    reading.kept.holderFields.put(holder.toString(), reading.takeUnknown());
    if (!asText(holder, saved).equals(asText(holder, holder.instance()))) {
      reading.problems.warn(
          fields,
          "The game was saved with another value of the %s, which cannot be written in place, so it may go on differently. Create the world with the saved value."
              .formatted(holder),
          "");
    }
  }

  /** As a scene has it, where the order of a hash set does not count. */
  private static Value asText(Holder holder, @Nullable Object value) {
    return new Encoder(
            (type, target) -> Value.NULL, Problems.ignoring(), CollectionTags.basic(), null)
        .encode(holder.type(), value);
  }
}
