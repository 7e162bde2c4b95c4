package dev.orrery.tiled;

import dev.orrery.scene.Prefab;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Spelling;
import dev.orrery.tiled.internal.collision.Solids;
import dev.orrery.tiled.internal.fields.FieldWriter;
import dev.orrery.tiled.internal.fields.ValueConverter;
import dev.orrery.tiled.internal.model.CustomProperty;
import dev.orrery.tiled.internal.model.Layer;
import dev.orrery.tiled.internal.model.LayerStyle;
import dev.orrery.tiled.internal.model.MapData;
import dev.orrery.tiled.internal.model.ObjectData;
import dev.orrery.tiled.internal.model.Position;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the objects of a map, once. */
final class ObjectSpawner {
  /** The longest chain of objects that refer to each other through prefab parameters. */
  private static final int MAX_DEPTH = 100;

  /** An object of the map, and what has been made of it. */
  private static final class Entry {
    final ObjectData source;
    final LayerStyle layer;
    @Nullable GameObject made;
    boolean started;

    Entry(ObjectData source, LayerStyle layer) {
      this.source = source;
      this.layer = layer;
    }
  }

  private final PreparedMap map;
  private final GameObject parent;
  private final ObjectPlacer placer;
  private final ValueConverter converter = new ValueConverter(this::byId);
  private final FieldWriter fields;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<Integer, Entry> entriesById = new HashMap<>();
  private int depth;

  ObjectSpawner(PreparedMap map, GameObject parent, PropertyModel model) {
    this.map = map;
    this.parent = parent;
    MapData data = map.require();
    placer =
        new ObjectPlacer(data.grid(), data.toUnits(map.settings.pixelsPerUnit()), map.problems);
    fields = new FieldWriter(model, converter, MapObject.class);
    for (Layer.OfObjects layer : data.objectLayers()) {
      for (ObjectData object : layer.objects()) {
        Entry entry = new Entry(object, layer.style());
        entries.add(entry);
        entriesById.putIfAbsent(object.id(), entry);
      }
    }
  }

  /** Fields are set when all objects are there, so that any may refer to any other. */
  void spawnAll() {
    for (Entry entry : entries) {
      if (!entry.source.className().isEmpty() || !entry.source.name().isEmpty()) {
        make(entry);
      }
    }
    for (Entry entry : entries) {
      Prefab prefab = map.prefabs.of(entry.source);
      if (entry.made != null && prefab != null) {
        for (CustomProperty property : entry.source.properties().values()) {
          setField(entry.source, entry.made, prefab, property);
        }
      }
    }
  }

  private @Nullable GameObject byId(int id) {
    Entry entry = entriesById.get(id);
    if (entry != null && entry.made == null && (entry.started || depth > MAX_DEPTH)) {
      throw entry
          .source
          .position()
          .error(
              "This object is referred to before it can be made: its prefab fails, or parameters"
                  + " refer in a circle. Name the field in the property, and not a parameter.");
    }
    return entry == null ? null : make(entry);
  }

  private @Nullable GameObject make(Entry entry) {
    if (entry.started) {
      return entry.made;
    }
    entry.started = true;
    ObjectData source = entry.source;
    Prefab prefab = map.prefabs.of(source);
    GameObject root;
    depth++;
    try {
      root =
          prefab == null
              ? parent.createChild(source.className())
              : withParameters(prefab, source).instantiate(parent);
    } catch (SceneException e) {
      warn(source, source.position(), "It cannot be made. " + e.problems().get(0), "");
      return null;
    } finally {
      depth--;
    }
    if (!source.name().isEmpty()) {
      root.setName(source.name());
    }
    // Its own tag, since the game may move it to another parent.
    root.addTag(Scenes.UNSAVED);
    placer.place(root, source, entry.layer);
    entry.made = root;
    return root;
  }

  private Prefab withParameters(Prefab prefab, ObjectData source) {
    Prefab result = prefab;
    for (CustomProperty property : source.properties().values()) {
      PropertyType type = prefab.parameters().get(property.name());
      try {
        if (type != null) {
          result = result.with(property.name(), converter.convert(property, type, null));
        }
      } catch (SceneException e) {
        warn(source, e);
      } catch (IllegalArgumentException e) {
        warn(source, property.position(), String.valueOf(e.getMessage()), "");
      }
    }
    return result;
  }

  private void setField(
      ObjectData source, GameObject root, Prefab prefab, CustomProperty property) {
    try {
      if (!prefab.parameters().containsKey(property.name())
          && !fields.write(root, property)
          && !Solids.PROPERTIES.contains(property.name())) {
        Set<String> names = fields.names(root);
        names.addAll(prefab.parameters().keySet());
        warn(
            source,
            property.position(),
            "The prefab %s has no parameter or field \"%s\", so the property has no effect."
                .formatted(prefab.path(), property.name()),
            Spelling.nearest(property.name(), names));
      }
    } catch (SceneException e) {
      warn(source, e);
    }
  }

  private void warn(ObjectData source, SceneException cause) {
    Problem problem = cause.problems().get(0);
    warn(
        source,
        new Position(problem.file(), problem.line(), problem.column()),
        problem.message(),
        "");
  }

  private void warn(ObjectData source, Position at, String message, String suggestion) {
    map.problems.accept(source.warning(at, message, suggestion));
  }
}
