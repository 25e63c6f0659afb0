import { joinKits, type Kit } from '../../kit.ts';
import { allyBattleSupport } from './ally-support.ts';
import { audit } from './audit.ts';
import { auditor } from './auditor.ts';
import { battleIncome } from './battle-income.ts';
import { cashing } from './cashing.ts';
import { choamCharity } from './charity.ts';
import { inflationToken } from './inflation.ts';
import { phaseEndWindow } from './phase-end.ts';
import { choamRevival } from './revival.ts';
import { choamSheet } from './sheet.ts';
import { choamSpecial } from './special-karama.ts';
import { allySwap } from './swap.ts';
import { worthlessPowers } from './worthless/index.ts';

export const choam: Kit = joinKits(
  {
    always: [choamSheet, choamCharity, inflationToken, choamRevival, phaseEndWindow, cashing, allySwap],
    advanced: [battleIncome, allyBattleSupport, auditor, audit, choamSpecial],
  },
  worthlessPowers,
);
