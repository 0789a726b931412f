// The reference tables of the docs, by the name of the block that each fills.

export function actionTables(action, workflow) {
  const where = (name) => {
    if (name in workflow.secrets) return 'secret';
    return name in workflow.inputs ? 'input' : 'no';
  };
  const own = (entries) => Object.entries(entries).filter(([name]) => !(name in action.inputs));
  return {
    inputs: table(
      ['Input', 'Default', 'In run.yml', 'Meaning'],
      Object.entries(action.inputs).map(([name, input]) => [
        code(name),
        code(input.default),
        where(name),
        input.description,
      ]),
    ),
    'workflow-inputs': table(
      ['Input', 'Default', 'Meaning'],
      own(workflow.inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
    ),
    secrets: table(['Secret', 'Meaning'], described(workflow.secrets)),
    outputs: table(['Output', 'Meaning'], described(action.outputs)),
  };
}

export function configurationTables(schema) {
  const { queues, checks } = schema.properties;
  const types = checks.additionalProperties.oneOf.map(({ properties: { type, ...properties }, required }) =>
    [`### \`${type.const}\``, type.description, keys({ properties, required })].join('\n\n'),
  );
  return { settings: keys(schema), queue: keys(queues.additionalProperties), checks: types.join('\n\n') };
}

export function commandTables(program) {
  const leaves = (command) => (command.commands.length > 0 ? command.commands.flatMap(leaves) : [command]);
  const help = program.createHelp();
  const sections = leaves(program).map((command) => {
    const words = command.registeredArguments.filter((argument) => argument.description);
    const options = [
      ...words.map((argument) => [code(argument.name()), help.argumentDescription(argument)]),
      ...command.options.map((option) => [code(option.flags), help.optionDescription(option)]),
    ];
    const description = command
      .description()
      .replace(/^./, (first) => first.toUpperCase())
      .replace(/\.?$/, '.');
    return [
      `### \`${help.commandUsage(command).replace(' [options]', '')}\``,
      description,
      ...(options.length > 0 ? [table(['Argument', 'Meaning'], options)] : []),
    ].join('\n\n');
  });
  return { commands: sections.join('\n\n') };
}

function keys({ properties, required = [] }) {
  const rows = Object.entries(properties).map(([name, { default: preset, description }]) => [
    code(name),
    required.includes(name) ? 'required' : code(typeof preset === 'object' ? undefined : preset),
    description,
  ]);
  return table(['Key', 'Default', 'Meaning'], rows);
}

function described(entries) {
  return Object.entries(entries).map(([name, { description }]) => [code(name), description]);
}

function code(value) {
  return value === undefined ? '' : `\`${value}\``;
}

function table(header, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}
