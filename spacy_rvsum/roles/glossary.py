"""French words, each with the English word whose roles it has. Written for this project."""


def _pairs(text: str) -> dict[str, str]:
    entries = (entry.split("=") for entry in text.split())
    return {french: english for group, english in entries for french in group.split(",")}


# By lemma.
VERBS = _pairs(
    """être=be avoir=have faire=make pouvoir=can devoir=must falloir=require vouloir=want dire=say
    déclarer=declare affirmer,prétendre=claim annoncer=announce expliquer=explain ajouter=add
    indiquer=indicate préciser,souligner=note assurer=assure confirmer=confirm nier,démentir=deny
    estimer=estimate penser=think croire=believe savoir,connaître=know espérer=hope
    souhaiter=wish craindre=fear demander=ask répondre=reply raconter=tell parler=talk
    rapporter=report révéler=reveal reconnaître,avouer,admettre=admit promettre=promise
    proposer=propose suggérer=suggest conseiller=advise ordonner=order permettre=allow
    autoriser=authorize interdire=forbid obliger,forcer,contraindre=force empêcher=prevent
    convaincre=convince persuader=persuade inviter=invite encourager=encourage aider=help
    essayer,tenter=try décider=decide refuser=refuse accepter=accept choisir=choose
    réussir,parvenir=succeed échouer=fail commencer=begin débuter=start continuer=continue
    finir=finish terminer=end cesser=stop arrêter,interpeller=arrest sembler=seem
    paraître,apparaître=appear disparaître=disappear devenir=become rester,demeurer=remain
    aller=go venir,provenir=come arriver=arrive partir,quitter=leave entrer=enter sortir=exit
    revenir,rentrer,retourner=return passer=pass voyager=travel marcher=walk courir=run
    nager=swim fuir=flee déménager,déplacer,bouger=move conduire=drive mener,diriger=lead
    monter,grimper=climb descendre=descend tomber,baisser=fall chuter=drop augmenter=increase
    diminuer=decrease reculer=decline progresser=rise croître,grandir=grow bondir=jump
    doubler=double tripler=triple réduire=reduce changer=change améliorer=improve
    ralentir=slow accélérer=accelerate varier=vary fondre=melt geler=freeze bouillir=boil
    brûler=burn exploser=explode éclater=erupt couler=sink effondrer,écrouler=collapse
    casser,briser=break ouvrir=open fermer=close naître=bear mourir,décéder=die
    survenir=occur exister=exist durer=last coûter=cost peser=weigh atteindre=reach
    dépasser=exceed contenir=contain comprendre=understand inclure=include appartenir=belong
    dépendre=depend ressembler=resemble consister=consist concerner=concern représenter=represent
    donner=give offrir=offer envoyer=send prêter=lend emprunter=borrow vendre=sell acheter=buy
    payer,verser=pay livrer=deliver fournir=provide remettre=hand apporter,amener=bring
    montrer=show présenter=present enseigner=teach apprendre=learn recevoir=receive
    obtenir=obtain prendre=take mettre,poser=put placer=place porter=carry tenir=hold
    garder=keep laisser=let perdre=lose gagner,remporter=win trouver=find chercher=seek
    découvrir=discover voir=see regarder=watch entendre=hear écouter=listen sentir=feel
    aimer=like adorer=love détester=hate préférer=prefer manger=eat boire=drink dormir=sleep
    vivre,habiter=live travailler=work jouer=play chanter=sing danser=dance rire=laugh
    pleurer=cry lire=read écrire=write publier=publish signer=sign voter=vote élire=elect
    nommer=appoint appeler=call téléphoner=phone considérer=consider juger=judge accuser=accuse
    condamner=sentence tuer=kill blesser=injure attaquer=attack frapper=hit détruire=destroy
    construire,bâtir=build créer=create produire=produce fonder=found lancer=launch
    développer=develop utiliser=use remplacer=replace transformer=transform ajuster=adjust
    protéger=protect sauver=save soutenir=support participer=participate assister=attend
    rencontrer=meet visiter=visit rejoindre=join attendre=await oublier=forget
    rappeler=recall étudier=study provoquer,causer,entraîner=cause éviter=avoid
    souffrir=suffer bénéficier,profiter=benefit manquer=lack menacer=threaten
    prévoir=plan organiser=organize adopter=adopt rejeter=reject approuver=approve
    annuler=cancel réparer=repair peindre=paint laver=wash couper=cut jeter=throw pleuvoir=rain"""
)

# By form.
WORDS = _pairs(
    """ne,n',pas,guère,nullement=not jamais=never ni=nor seulement=only mais=but et=and ou=or
    qui=who que,qu',cela,ça=that dont,lequel,laquelle,lesquels,lesquelles=which quoi=what
    auquel,auxquels,auxquelles,duquel=which où=where quand,lorsque,lorsqu'=when pourquoi=why
    comment=how parce,car,cause,raison,grâce=because puisque,puisqu',depuis=since si=if
    quoique=although malgré=despite tandis=while comme=as afin=to selon=according sauf=except
    dans,en=in sur=on sous=under avec=with sans=without pour=for par=by vers=toward
    chez=at entre=between contre=against avant=before après=after pendant,durant,lors=during
    jusque,jusqu'=until dès=upon devant,près=near derrière=behind parmi=among
    je,j'=i tu,vous,te,t'=you il=he elle=she nous,on=we ils,elles=they me,m',moi=me lui=him
    eux=them ce,c'=this le,la,les,l'=the un,une=a rien=nothing personne=nobody aucun,aucune=no
    hier=yesterday demain=tomorrow aujourd'hui=today maintenant,désormais=now bientôt=soon
    déjà=already encore=still toujours=always souvent=often parfois=sometimes tôt=early
    tard=late ensuite,puis,alors=then récemment=recently actuellement=currently enfin=finally
    longtemps=long ici=here là,là-bas,y=there partout=everywhere dehors=outside bien=well
    mal=badly vite,rapidement=quickly ensemble=together beaucoup=much très=very peu=little
    trop=too fortement,nettement=sharply légèrement=slightly aussi,également=also
    cependant,toutefois,pourtant,néanmoins=however donc,ainsi=thus même=even presque=almost
    peut-être=perhaps probablement=probably vraiment=really heureusement=fortunately
    malheureusement=unfortunately janvier=january février=february mars=march avril=april
    mai=may juin=june juillet=july août=august septembre=september octobre=october
    novembre=november décembre=december lundi=monday mardi=tuesday mercredi=wednesday
    jeudi=thursday vendredi=friday samedi=saturday dimanche=sunday matin=morning midi=noon
    minuit=midnight soir,soirée=evening nuit=night jour,journée=day jours=days semaine=week
    semaines=weeks mois=month an,année=year ans,années=years heure=hour heures=hours
    minutes=minutes siècle=century moment=moment fois=times hiver=winter printemps=spring
    automne=autumn maison=house ville=city pays=country rue=street jardin=garden parc=park
    école=school bureau=office cuisine=kitchen salle,chambre=room hôpital=hospital gare=station
    région=region monde=world mer=sea forêt=forest table=table usine=factory marché=market
    restaurant=restaurant magasin=store village=village homme=man femme=woman enfant=child
    enfants=children gens=people gouvernement=government président=president ministre=minister
    entreprise,société=company police=police prix=prices euros=euros argent=money
    porte=door fenêtre=window livre=book lettre=letter couteau=knife pluie=rain soin=care"""
)
