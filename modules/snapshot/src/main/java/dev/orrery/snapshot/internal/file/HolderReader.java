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
import dev.orrery.snapshot.internal.SingletonHolder;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads resources and the captured fields of modules. */
final class HolderReader {
  private static final Keys HOLDER = Keys.of("a resource or module", "type", "fields");

  private final LoadContext context;

  /**
   * What the fields of each holder should become. The holders themselves belong to the live world.
   */
  final IdentityHashMap<SingletonHolder, @Nullable Object[]> fieldValues = new IdentityHashMap<>();

  private final List<SingletonHolder> holders;
  private final IdentityHashMap<SingletonHolder, Value> given = new IdentityHashMap<>();

  HolderReader(LoadContext context) {
    this.context = context;
    this.holders = context.parts.holders();
  }

  void read(List<Value> list, boolean modules) {
    List<SingletonHolder> candidates =
        holders.stream().filter(holder -> holder.module() == modules).toList();
    TypeNames names =
        modules
            ? new TypeNames(candidates.stream().map(SingletonHolder::declared).toList())
            : context.types.resources();
    context.each(
        list,
        value -> {
          Item item = HOLDER.read(value, context.problems);
          String name = item.text("type");
          Class<?> type = names.find(name);
          SingletonHolder holder =
              candidates.stream()
                  .filter(each -> type == null ? each.name().equals(name) : each.declared() == type)
                  .findFirst()
                  .orElse(null);
          if (holder == null) {
            context.unknown(
                modules ? "captured module" : "captured resource",
                name,
                item.get("type"),
                type == null ? names.suggest(name) : "");
            context.kept.keep(modules ? "modules" : "resources", value);
          } else if (given.put(holder, item.get("fields")) != null) {
            throw new Item.Wrong(value, "The " + holder + " is listed twice. Keep one.");
          }
        });
  }

  /** Decodes them. What the file lacks keeps the value that it has now. */
  void decode() {
    for (SingletonHolder holder : holders) {
      context.problems.enter(holder.name());
      Value fields = given.get(holder);
      if (!holder.isConstant()) {
        context.attempt(fields == null ? Value.NO_FIELDS : fields, value -> decode(holder, fields));
      } else if (fields != null) {
        context.attempt(fields, value -> compare(holder, value));
      }
      context.problems.leave();
    }
  }

  private void decode(SingletonHolder holder, @Nullable Value fields) {
    PropertyType type = holder.type();

    @Nullable Object[] parts = type.parts(holder.instance());
    @Nullable Value[] values = fields == null ? new Value[0] : context.decoder.match(type, fields);
    for (int i = 0; i < values.length; i++) {
      Value value = values[i];
      if (value != null) {
        parts[i] =
            context.decoder.field(
                new Place(type.properties().get(i), holder.instance()), value, false);
      }
    }
    context.kept.holderFields.put(holder.toString(), context.takeUnknown());
    fieldValues.put(holder, parts);
  }

  private void compare(SingletonHolder holder, Value fields) {
    Object saved = context.decoder.decode(holder.type(), fields);
    context.kept.holderFields.put(holder.toString(), context.takeUnknown());
    if (!asText(holder, saved).equals(asText(holder, holder.instance()))) {
      context.problems.warn(
          fields,
          "The game was saved with another value of the %s, which cannot be written in place, so it may go on differently. Create the world with the saved value."
              .formatted(holder),
          "");
    }
  }

  /** As a scene has it, where the order of a hash set does not count. */
  private static Value asText(SingletonHolder holder, @Nullable Object value) {
    return new Encoder(
            (type, target) -> Value.NULL, Problems.ignoring(), CollectionTags.basic(), null)
        .encode(holder.type(), value);
  }
}
