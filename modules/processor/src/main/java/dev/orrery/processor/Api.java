package dev.orrery.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import java.util.List;

/** The run-time types that generated code uses. By name, so that the processor loads none. */
final class Api {
  private static final String CORE = "dev.orrery.world";
  private static final String MANAGERS = "dev.orrery.managers";
  private static final String REGISTRATION = MANAGERS + ".registration";

  static final ClassName COMPONENT = ClassName.get(CORE, "Component");
  static final ClassName EVENT_CHANNEL = ClassName.get(CORE, "EventChannel");
  static final ClassName GAME_OBJECT = ClassName.get(CORE, "GameObject");
  static final ClassName TAG = ClassName.get(CORE, "Tag");
  static final ClassName WORLD = ClassName.get(CORE, "World");
  static final ClassName WORLD_BINDER = ClassName.get(CORE, "WorldBinder");
  static final ClassName WORLD_MODULE = ClassName.get(CORE, "WorldModule");

  static final ClassName COLUMN = ClassName.get(MANAGERS, "Column");
  static final ClassName COMPONENT_BINDER = ClassName.get(MANAGERS, "ComponentBinder");
  static final ClassName COMPONENT_MANAGER = ClassName.get(MANAGERS, "ComponentManager");
  static final ClassName COMPONENT_SET = ClassName.get(MANAGERS, "ComponentSet");
  static final ClassName DATA_ACCESS = ClassName.get(MANAGERS + ".spi", "DataAccess");
  static final ClassName DATA_MANAGER = ClassName.get(MANAGERS, "DataManager");
  static final ClassName DATA_TYPE = ClassName.get(MANAGERS, "DataType");
  static final ClassName ENTITIES = ClassName.get(MANAGERS, "Entities");
  static final ClassName HOOK = ClassName.get(MANAGERS, "Hook");
  static final ClassName STORAGE_POLICY = ClassName.get(MANAGERS, "StoragePolicy");
  static final ClassName UPDATABLE = ClassName.get(MANAGERS, "Updatable");
  static final ClassName UPDATE_TYPE = ClassName.get(MANAGERS, "UpdateType");

  static final ClassName DATA_COMPONENT = ClassName.get(REGISTRATION, "DataComponent");
  static final ClassName MANAGED_COMPONENT = ClassName.get(REGISTRATION, "ManagedComponent");
  static final ClassName REGISTERED = ClassName.get(REGISTRATION, "Registered");
  static final ClassName REGISTRATIONS = ClassName.get(REGISTRATION, "Registrations");
  static final ClassName TYPED_WORLD = ClassName.get(REGISTRATION, "TypedWorld");
  static final ClassName WORLD_SCHEMA = ClassName.get(REGISTRATION, "WorldSchema");

  static final ClassName INJECT = ClassName.get("com.google.inject", "Inject");
  static final ClassName MEMBERS_INJECTOR = ClassName.get("com.google.inject", "MembersInjector");

  static final List<ClassName> ANNOTATIONS =
      List.of(MANAGED_COMPONENT, DATA_COMPONENT, REGISTERED, WORLD_SCHEMA);

  private Api() {}

  static AnnotationSpec suppress(String warning) {
    return AnnotationSpec.builder(SuppressWarnings.class).addMember("value", "$S", warning).build();
  }
}
